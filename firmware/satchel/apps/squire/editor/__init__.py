"""Screens that change a bag, a card, a squire or a kind of item."""
