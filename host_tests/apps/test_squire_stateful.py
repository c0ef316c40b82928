"""Moves between all of Squire for Hire's modes, set-up screens and My deck, with restarts.

After every press, the stored records are opened by a gadget of their own and compared.
"""

from collections import Counter
from random import Random

from satchel.apps.squire.editor.cell_cursor import CellCursor
from satchel.apps.squire.editor.typewriter import Typewriter
from satchel.apps.squire.game.mode import GameTable
from satchel.apps.squire.keeper.mode import Keeper
from satchel.apps.squire.model.codec import pack_squire
from satchel.apps.squire.model.library import Library
from satchel.apps.squire.model.my_deck import NEW
from satchel.apps.squire.model.sitting_scores import seat_points
from satchel.apps.squire.scorer.table import SittingTable
from satchel.rules.squire.scoring import score
from satchel.shell.verify import MemoryStorage
from satchel.ui.buttons import DOWN, RIGHT, UP, A, B
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu
from satchel_tools.sim.guide import Guide
from satchel_tools.sim.player import TAP_MS
from satchel_tools.sim.routines.cards import fill_blanks, find_card
from satchel_tools.sim.routines.editor import use_palette
from satchel_tools.sim.stock_kit import stock_kit
from support.my_deck import mash, mode_of, said, visit

COIN = 9
OWNERS = {"keeper": ["keeper"], "bag": ["bag", "count"], "game": ["game"]}


def totals(players):
    return [score(player.bag, player.squire)["total"] for player in players]


class Stored:
    def __init__(self, records):
        self.records = {n: records[n] for n in ("deck", *OWNERS) if n in records}
        kit = stock_kit(MemoryStorage(self.records))
        deck = Library(kit).own
        self.taught = {f"Card {n}": data for n, data in deck.cards.items()}
        self.taught |= {f"My squire {n}": pack_squire(each) for n, each in deck.squires.items()}
        self.taught |= {
            f"Item {n + 1}": (each.group, each.icon)
            for n, each in enumerate(deck.kinds)
            if not each.deleted
        }
        keeper, bag, game = (table(kit).resume() for table in (Keeper, SittingTable, GameTable))
        self.scores = {
            "keeper": totals(keeper.players) if keeper.begun else [],
            "game": game.game.totals() if game.begun else [],
            "bag": [seat_points(bag.sitting, s)["total"] for s in bag.sitting.seats]
            if bag.begun
            else [],
        }


class Watched(Guide):
    def __init__(self, seed):
        super().__init__(seed)
        self.stored, self.seen = Stored({}), Counter()
        self.read = ""  # all pages of the dialog on top

    def key(self, button, held=TAP_MS, kind=""):
        screen, route = self.gadget.screen, self.gadget.navigator.route
        self.read = self.read + " " + said(self) if isinstance(screen, Dialog) else said(self)
        super().key(button, held, kind)
        if route == "teach":  # a form acts for the mode that it leads back to
            route = self.gadget.navigator.route
        self.check(screen, route, button == A)

    def power_cycle(self):
        super().power_cycle()
        self.check(None, "", False)

    def check(self, screen, route, confirms):
        records, before = self.storage.records, self.stored
        assert "crash" not in records, records["crash"]
        if any(records.get(name) != before.records.get(name) for name in ("deck", *OWNERS)):
            self.stored = Stored(records)
            self.check_taught(before.taught, screen, confirms)
            self.check_scores(before, route, confirms)
        if self.gadget.navigator.route == "keeper" and mode_of(self).begun:
            assert totals(mode_of(self).players) == self.stored.scores["keeper"]

    def check_taught(self, before, screen, confirms):
        now = self.stored.taught
        self.seen.update(f"taught {name.split()[-2]}" for name in now if name not in before)
        for name, value in before.items():
            if name not in now:
                assert confirms is True
                assert screen.title == name
                assert screen.confirm == "ui.delete"
                self.seen["deleted"] += 1
            elif now[name] != value:
                assert confirms
                assert (
                    isinstance(screen, Typewriter)
                    or "A Save" in self.read
                    or screen.title == "Menu"
                )
                self.seen["corrected"] += 1

    def check_scores(self, stored, route, confirms):
        before = stored.scores
        for record, now in self.stored.scores.items():
            changed = [
                n
                for n, (old, new) in enumerate(zip(before[record], now, strict=False))
                if old != new
            ]
            if self.stored.records.get(record) != stored.records.get(record):
                assert route in OWNERS[record]
                if record == "keeper" and any(now):  # not a new game
                    shown = [n for n in changed if n != mode_of(self).seat]
                    assert not shown or "This changes bags" in self.read
                    self.seen["decision"] += len(changed)
                continue
            for seat in changed:
                assert confirms
                assert f"Player {seat + 1}: {before[record][seat]} → {now[seat]}" in self.read
                self.seen[f"{record} score corrected"] += 1


def open_mode(guide, mode, row=None):
    """Leaves a half-taught card or a placement that was waiting there."""
    visit(guide, mode)
    if mode in ("keeper", "deck") and mode_of(guide).editor:
        guide.option("squire.drop_card")
        if isinstance(guide.gadget.screen, Dialog):
            guide.key(A)
        visit(guide, mode)
    if "Continue" in guide.text() and row:
        guide.point_at("ui.continue")
        guide.keys(*[DOWN] * (row == "new"), A)


def has_row(guide, key):
    screen = guide.gadget.screen
    return isinstance(screen, Menu) and guide.gadget.kit.say(key) in [r.label for r in screen.rows]


def confirm(guide):
    while isinstance(guide.gadget.screen, Dialog):
        guide.key(A)


def fill_squire(guide, random):
    if has_row(guide, "form.value"):
        guide.choose("form.value")
        choices = guide.gadget.screen.choices
        fill_blanks(guide, COIN if COIN in choices else choices[-1], random.choice([-2, 0, 3]))
        guide.choose("ui.save")
        confirm(guide)


def type_card(guide, random):
    if isinstance(guide.gadget.screen, Typewriter):
        kinds = [kind.id for kind in guide.gadget.screen.editor.kinds()]
        for slot in ("coin", random.choice(["coin", "skull", "ring"]), kinds[-1], "done"):
            use_palette(guide, slot)
        confirm(guide)


def squire_in_a_set_up(guide, random):
    open_mode(guide, random.choice(["keeper", "bag", "count"]), "new")
    if has_row(guide, "squire.new_squire"):
        guide.choose("squire.new_squire")
        fill_squire(guide, random)
        if random.random() < 0.5:
            guide.keys(B, UP, A)


def card_in_the_scorekeeper(guide, random):
    open_mode(guide, "keeper", "continue")
    if not mode_of(guide).begun:
        guide.keys(DOWN, DOWN, DOWN, RIGHT)
        guide.choose("ui.start")
    if "Add card" in guide.text() and not mode_of(guide).library.pack:
        guide.keys(*[RIGHT] * random.randrange(2), A)
        find_card(guide, NEW)
        type_card(guide, random)
        guide.keys(A, RIGHT, A)


def items_in_a_bag(guide, random):
    open_mode(guide, "bag", "new")
    if has_row(guide, "squire.nobody"):
        guide.keys(DOWN, A)
        confirm(guide)
    if isinstance(guide.gadget.screen, Typewriter):
        guide.option("squire.new_kind")
        guide.key(A)
        type_card(guide, random)


def correct_or_delete(guide, random):
    open_mode(guide, "deck")
    guide.choose(random.choice(["squire.cards", "squire.squires", "squire.kinds"]))
    onward = DOWN if isinstance(guide.gadget.screen, Menu) else RIGHT
    guide.keys(*[onward] * random.randrange(3), A)
    if not has_row(guide, "squire.correct"):
        return
    guide.choose(random.choice(["squire.correct", "ui.delete"]))
    if has_row(guide, "form.class"):
        guide.set("form.class", -1)
        guide.choose("ui.save")
    elif has_row(guide, "ui.save"):
        guide.keys(DOWN, DOWN, A, A, A, RIGHT, A)
        if has_row(guide, "ui.save"):
            guide.choose("ui.save")
    elif isinstance(guide.gadget.screen, CellCursor):
        guide.keys(A, A)
        use_palette(guide, random.choice(["skull", "ring"]))
        use_palette(guide, "done")
    confirm(guide)


def undo_somewhere(guide, random):
    open_mode(guide, random.choice(list(OWNERS)), "continue")
    for _ in range(random.randint(1, 3)):
        if rows := mode_of(guide).history():
            guide.option(random.choice(rows).label)
            confirm(guide)


def anything(guide, random):
    open_mode(guide, random.choice(["bag", "count", "keeper", "game", "deck"]))
    mash(guide, random, 40)


JOBS = [squire_in_a_set_up, items_in_a_bag, undo_somewhere, anything]
JOBS += [card_in_the_scorekeeper] * 2 + [correct_or_delete] * 3


def wander(seed, jobs):
    guide, random = Watched(seed), Random(seed)
    for job in [squire_in_a_set_up, *random.choices(JOBS, k=jobs)]:
        job(guide, random)
        mash(guide, random, random.randrange(4))
        if random.random() < 0.3:
            guide.power_cycle()
    return guide.seen


def test_nothing_taught_vanishes_and_no_score_changes_unseen():
    seen = sum((wander(seed, 40) for seed in range(3)), Counter())
    assert set(seen) == {
        *("taught Card", "taught squire", "taught Item", "corrected", "deleted", "decision"),
        *("keeper score corrected", "bag score corrected"),
    }
