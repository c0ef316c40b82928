"""Boards: their profiles, the files that go on them, and talking to them."""
