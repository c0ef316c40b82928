"""Quick count."""
