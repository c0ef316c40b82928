"""Saves and undo history. docs/saves.md gives the layouts."""
