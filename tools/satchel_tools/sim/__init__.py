"""The simulator: one more port, under the same firmware."""
