"""Every mode: its module, and the mode that B leads back to. Saves hold these names."""

HOME = "home"
PLACE = "place"  # the record that names the open mode

ROUTES = {
    HOME: ("home", HOME),
    "dice": ("dice.mode", HOME),
    "dungeon": ("dungeon.mode", HOME),
    "squire": ("squire.menu", HOME),
    "bag": ("squire.bag_mode", "squire"),
    "keeper": ("squire.keeper_mode", "squire"),
    "game": ("squire.game_mode", "squire"),
    "deck": ("squire.deck_mode", "squire"),
    "settings": ("settings.mode", HOME),
}

# Home's list. Each has a text `home.<name>` and an icon `<name>`.
APPS = ("dice", "dungeon", "squire", "settings")
