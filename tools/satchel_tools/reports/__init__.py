"""Scores and endings for people to read."""
