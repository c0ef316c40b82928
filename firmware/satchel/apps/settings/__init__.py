"""Settings and the self-test."""
