"""What runs apps, and what they build on."""
