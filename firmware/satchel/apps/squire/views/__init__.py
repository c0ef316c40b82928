"""Screens that show bags, cards and scores."""
