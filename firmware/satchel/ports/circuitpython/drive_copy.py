"""Reads the backup that the host leaves on the CIRCUITPY drive. Loaded only to offer it."""

import json
from binascii import unhexlify


def read_copy(path: str) -> dict[str, bytes]:
    """Nothing, if the file is gone or damaged."""
    try:
        with open(path, "rb") as file:
            records = json.load(file)["records"]
        return {name: unhexlify(records[name]) for name in records}
    except (OSError, ValueError, LookupError, TypeError):
        return {}
