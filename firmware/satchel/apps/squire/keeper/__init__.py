"""The scorekeeper, for the printed game."""
