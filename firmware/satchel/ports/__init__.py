"""The only code that knows hardware. `satchel.port` says what a port provides."""
