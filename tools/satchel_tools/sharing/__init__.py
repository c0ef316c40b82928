"""Sending a pack to a friend: as a file, a link and a QR code."""
