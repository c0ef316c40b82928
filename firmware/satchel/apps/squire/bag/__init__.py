"""Score a bag."""
