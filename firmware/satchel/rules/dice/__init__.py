"""Dice: the notation, rolling it, its odds, and a test of fairness."""
