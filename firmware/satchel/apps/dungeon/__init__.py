"""Rolling Dungeons."""
