"""Rolling Dungeons: `make_dungeon`, a `Game` in it, and `play_turn` for computer players."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.rules.dungeon.autoplay import play_turn as play_turn
    from satchel.rules.dungeon.dungeon import Dungeon as Dungeon
    from satchel.rules.dungeon.game import Game as Game
    from satchel.rules.dungeon.plan import make_dungeon as make_dungeon

_HOMES = {"Dungeon": "dungeon", "Game": "game", "make_dungeon": "plan", "play_turn": "autoplay"}


def __getattr__(name: str) -> object:
    from satchel.rules.face import public

    return public(__name__, _HOMES, name)
