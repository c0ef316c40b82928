"""Simulated play, for tuning packs."""
