"""The pixels that the screens keep for a pack's names. The host refuses a name that is wider."""

SETUP_NAME = 106
PLAYER_NAME = 48
COUNTER_NAME = 46
ROW_NAME = 74
