"""Shared packs, as the page's firmware gets them."""

import contextlib
import copy
import json
from functools import cache
from pathlib import Path
from random import Random

from satchel.page.packs import as_stored
from satchel.shell.verify import MemoryStorage
from satchel_tools.packs import load_pack
from satchel_tools.packs.shared_file import MAGIC, deflated
from satchel_tools.sharing.compiled import compiled
from satchel_tools.sim.stock_kit import stock_kit
from support import EXAMPLES
from support.fuzz import crash_in

EVERY_KEY = EXAMPLES / "every-key.toml"
PACKS = Path(__file__).parent / "packs"
SCORE_FOR_SHEEP = "UP A A A A RIGHT A A B B"  # 6, in the Farm that --pack adds
# Each takes a built-in pack's place, so that random presses find it. With it, its routes.
FUZZED = {
    "goblins-lair": (str(EVERY_KEY), ["dungeon"]),
    "odd-jobs": ("odd-jobs", ["game", "keeper", "bag"]),
    "life-duel": ("party", ["tracker"]),
    "score-pad": ("yacht", ["tracker", "dice"]),
}
_ODD_VALUES = [None, True, "", "x", [], {}, -1, 0, 1, 2, 7, 13, 64, 100, 4096, 10**9, 1.5]


@cache
def _shared(name):
    return compiled(load_pack(name))


def shared(name, pack_id=None):
    """A copy to change, under another id if one is given."""
    text = json.dumps(_shared(str(name)))
    own = _shared(str(name))["id"]
    return json.loads(
        text.replace(f'"{own}"', f'"{pack_id or own}"').replace(f'"{own}/', f'"{pack_id or own}/')
    )


def as_file(path, document):
    path.write_bytes(MAGIC + deflated(document))
    return path


def on_the_page(pack):
    """The files that the page makes of a pack that 1.1 kept: none if it is refused."""
    name, file = as_stored(stock_kit().port, "", pack)
    return MemoryStorage({name: file} if name else {})


def _mutate(value, random):
    """Change one thing somewhere inside a list or a table."""
    while True:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if not (value[key] and isinstance(value[key], dict | list) and random.random() < 0.85):
            break
        value = value[key]
    luck = random.random()
    if luck < 0.1:
        del value[key]
    elif luck < 0.2 and isinstance(value, list):
        value.insert(key, copy.deepcopy(value[key]))
    else:
        with contextlib.suppress(TypeError):
            value[key] += random.choice((-1, 1, 3))
            if luck < 0.6:
                return
        value[key] = copy.deepcopy(random.choice(_ODD_VALUES))


def pack_trial(pack_id, seed):
    """Gives whether a mutated pack is refused, and the crash that it leads to if it is not."""
    random, (name, routes) = Random(f"{pack_id} {seed}"), FUZZED[pack_id]
    pack = shared(name, pack_id)
    _mutate(pack["data"] if random.random() < 0.85 else pack, random)
    files = on_the_page(pack)
    if not files.names():
        return True, ""
    return False, crash_in({}, random, 40, random.choice(routes), files)
