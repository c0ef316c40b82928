"""Rolling Dungeons: the dungeon, a player's sheet, the game, and a computer player."""
