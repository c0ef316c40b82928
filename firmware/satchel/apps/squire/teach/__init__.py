"""The forms for a squire and for a kind of item."""
