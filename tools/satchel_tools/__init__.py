"""The `satchel` command: simulator, pack compiler, build and flash."""


class InputError(Exception):
    """Bad input. The message names the file, the line or key, and the cause."""
