"""The offer to load a copy of the records, when a board has lost its own."""
