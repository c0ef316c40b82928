"""Damages what the gadget stores and what users type. For a long run, from host_tests/:

python -m support.fuzz SECONDS [SEED]
"""

import contextlib
import io
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from random import Random

from satchel.rules import RuleError
from satchel.rules.dice.notation import parse
from satchel.shell import verify
from satchel.shell.verify import MemoryStorage
from satchel.store.packing import join, split
from satchel.store.records import is_sealed, seal, unseal
from satchel.ui.buttons import DOWN, A, B
from satchel_tools import InputError
from satchel_tools.content.bundle import stock_bundle
from satchel_tools.files.bag_file import read_bag
from satchel_tools.files.replay import replay
from satchel_tools.sim.player import LONG_MS, Player
from satchel_tools.sim.port import HostPort
from satchel_tools.sim.stock_kit import stock_kit
from support import EXAMPLES
from support.apps import TOURS
from support.games import SQUIRES, STOCK
from support.monkey import MOODS
from support.storage import records_of
from support.tour import Tour

_PRESSES = 14
_ODD_BYTES = (0, 1, 2, 9, 10, 31, 64, 99, 127, 128, 255)
_ODD_WORDS = ["", "\n", "\0", '"', ",", "\t", "-", "0", "7", "-1", "9" * 5000, ":", "<", "#", "가²"]
_NOTATION = ["2d6+1", "4d6dl1", "2d20kh1-3", "3d6!", "4dF", "d%", "10d10>=7", "2d6r1", "-1+d4"]


class _Filming(Tour):
    """A tour that keeps the store after each save, and checks no frame."""

    def __init__(self, stores):
        self._stores, self._last = stores, {}
        super().__init__("en")

    def _look(self, _):
        if (now := self.storage.records) != self._last:
            sound = {
                name: data for name, data in now.items() if is_sealed(data)
            }  # some tours spoil one
            for name in sound:
                if now[name] != self._last.get(name):
                    self._stores[name].append(sound)
            self._last = dict(now)


@cache
def stores():
    """By a record's name, whole stores in which the tours have just written it."""
    found = defaultdict(list)
    for tour in TOURS.values():
        guide = _Filming(found)
        guide.pictured = set()
        with contextlib.redirect_stdout(None):  # one tour shows the crash screen
            tour(guide)
    for name in (released := records_of("good")):
        found[name] += [released] * (1 + len(found[name]) // 8)  # in format 1
    return dict(sorted(found.items()))


def mutated(data, random):
    """Mostly inside one part, with the lengths around it mended, so that it gets past `split`."""
    with contextlib.suppress(IndexError, ValueError):
        parts = split(data)
        if parts and join(parts) == data and random.random() < 0.85:
            at, luck = random.randrange(len(parts)), random.random()
            twice = [parts[at]] * random.choice((0, 2, 2, 12))
            parts[at : at + 1] = twice if luck < 0.12 else [mutated(parts[at], random)]
            return join(parts)
    at = random.randrange(len(data) + 1)
    near = [(byte + random.choice((-1, 1))) % 256 for byte in data[at : at + 1]]
    byte = bytes([random.choice([random.choice(_ODD_BYTES), random.randrange(256), *near, *near])])
    before, after = data[:at], data[at + 1 :]
    changes = [before + byte + after] * 5 + [before + after, before + byte + data[at:], before]
    return random.choice([*changes, before + b"\xff\xff\x7f" + after])


def mash(player, random, presses):
    """Random keys, with the first rows of the menu, where Undo and Redo are, now and then."""
    mood = random.choice(MOODS)
    for button in random.choices(range(6), mood, k=presses):
        keys = [(button, 60)]
        if random.random() < 0.25:
            keys = [(B, LONG_MS), *[(DOWN, 60)] * random.choice((0, 0, 0, 1, 2, 3, 4)), (A, 60)]
        for key in keys:
            player.tap(*key)
            player.wait(800)


def crash_in(records, random, presses=_PRESSES, route="", packs=None):
    """The end of the traceback, if opening these records and pressing keys gives the crash screen."""
    storage = MemoryStorage(records)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        mash(Player(HostPort(stock_bundle(), storage, 1, packs), route=route), random, presses)
    if "Traceback" not in printed.getvalue():
        return ""
    report = printed.getvalue().split("Traceback")[1].strip()
    places = re.findall(r'satchel.((?:apps|rules|shell).*)", line (\d+)', report)
    return " < ".join(":".join(place) for place in places[:-4:-1]) + " " + report.split("\n")[-1]


def record_trial(name, seed):
    """Gives whether `verify` refuses the mutation, and what went wrong, if anything."""
    random = Random(f"{name} {seed}")
    records = dict(random.choice(stores()[name]))
    payload = unseal(records[name])
    for _ in range(random.choice((1, 1, 2))):
        payload = mutated(payload, random)
    records[name] = seal(payload)
    refused = name in verify.problems(stock_kit().port, records)
    return refused, crash_in(records, random)


def _reworded(text, random):
    words = text.split() + text.splitlines(keepends=True)
    for _ in range(random.randint(1, 3)):
        text = text.replace(random.choice(words), random.choice(words + _ODD_WORDS), 1)
    return text


def parser_trial(name, seed):
    """Gives whether the text is refused, and any exception that is no clear refusal."""
    random = Random(f"{name} {seed}")
    refusal = RuleError if name == "notation" else InputError
    try:
        if name == "notation":
            letters = list("".join(random.choices(_NOTATION, k=random.choice((1, 1, 2)))))
            for _ in range(random.randint(1, 3)):
                at = random.randrange(len(letters) + 1)
                letters[at : at + 1] = [random.choice([*"".join(_NOTATION), *_ODD_WORDS])]
            parse("".join(letters))
            return False, ""
        sample = random.choice(sorted(EXAMPLES.glob(f"*.{name}")))
        text = _reworded(sample.read_text("utf-8"), random)
        with tempfile.TemporaryDirectory() as folder:
            text = text.replace("pack: two-cards.toml", f"pack: {EXAMPLES / 'two-cards.toml'}")
            (path := Path(folder, "typed")).write_text(text, "utf-8")
            read_bag(path, STOCK.kinds, SQUIRES) if name == "bag" else replay(path)
    except refusal:
        return True, ""
    except Exception as error:
        return False, repr(error)[:200]
    return False, ""


PARSERS = ("bag", "game", "notation")


def main(seconds, seed=1000):
    from support.sharing import FUZZED, pack_trial  # which builds on this module

    trials = [(record_trial, name) for name in stores()] + [(parser_trial, n) for n in PARSERS] * 2
    trials += [(pack_trial, name) for name in FUZZED] * 2
    end, runs, refusals, faults = time.monotonic() + seconds, Counter(), Counter(), {}
    while time.monotonic() < end:
        for turn, (trial, name) in enumerate(trials):
            refused, fault = trial(name, case := seed * 100 + turn)
            runs[label := f"{trial.__name__} {name}"] += 1
            refusals[label] += refused
            if fault:
                faults.setdefault((label, fault), []).append(case)
        seed += 1
    for label, count in runs.items():
        print(f"{label}: {count} tried, {refusals[label]} refused")
    for (label, fault), cases in sorted(faults.items()):
        print(f"FAULT {label}, seed {cases[0]} ({len(cases)} times): {fault}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
