"""Squire for Hire: bags, scoring, placing cards, the game, and a computer squire."""
