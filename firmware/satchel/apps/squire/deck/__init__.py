"""My deck."""
