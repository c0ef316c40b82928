"""Tracker: counters, a score pad, turns and timers for any game."""
