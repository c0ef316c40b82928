"""Squire for Hire: scoring a bag, the scorekeeper, the full game, and My deck."""
