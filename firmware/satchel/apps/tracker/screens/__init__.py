"""The tracker's screens, and which are likely to follow which."""

from satchel.screens import BRIEF, LASTING, Screens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.screens.asking import Asking
    from satchel.apps.tracker.screens.entry import Entry
    from satchel.apps.tracker.screens.pad import Scores
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.screen import Screen


class TrackerScreens(Screens):
    if TYPE_CHECKING:
        from satchel.apps.tracker import (
            changes,
            counting,
            form_changes,
            inputs,
            restoring,
            saved,
            slots,
            undoing,
        )
        from satchel.apps.tracker.screens import (
            asking,
            board,
            clock_fields,
            detour,
            editor,
            entry,
            first,
            games,
            hand,
            history,
            keying,
            menu,
            naming,
            offers,
            opening,
            order,
            pad,
            players,
            ranking,
            result,
            saving,
            setup_form,
            setup_list,
            small_tile,
            starting,
            tall_tile,
            turns,
            wide_tile,
        )
        from satchel.shell import checkpoints


if TYPE_CHECKING:
    screens = TrackerScreens
else:
    screens = TrackerScreens(
        {
            "satchel.apps.tracker.screens.setup_list": "opening",
            "satchel.apps.tracker.screens.first": "board",
            "satchel.apps.tracker.screens.board": "counting entry menu pad",
            "satchel.apps.tracker.screens.pad": "entry",
            "satchel.apps.tracker.screens.entry": "",
            "satchel.apps.tracker.screens.offers": "board tall_tile wide_tile",
            "satchel.apps.tracker.screens.hand": "asking menu pad",
            "satchel.apps.tracker.screens.asking": "",
            "satchel.apps.tracker.screens.keying": "",
            "satchel.apps.tracker.inputs": BRIEF,
            "satchel.apps.tracker.screens.turns": "result menu",
            "satchel.apps.tracker.screens.result": "opening setup_list",
            "satchel.apps.tracker.screens.history": "",
            "satchel.apps.tracker.screens.ranking": "",
            "satchel.apps.tracker.screens.games": "",
            "satchel.apps.tracker.screens.players": "",
            "satchel.apps.tracker.screens.order": "",
            "satchel.apps.tracker.screens.editor": "",
            "satchel.apps.tracker.screens.detour": "",
            "satchel.apps.tracker.screens.setup_form": "",
            "satchel.apps.tracker.screens.tall_tile": "",
            "satchel.apps.tracker.screens.wide_tile": "",
            "satchel.apps.tracker.screens.small_tile": "",
            "satchel.apps.tracker.screens.clock_fields": "",
            "satchel.apps.tracker.screens.opening": BRIEF,
            "satchel.apps.tracker.screens.starting": BRIEF,
            "satchel.apps.tracker.screens.naming": "",
            "satchel.apps.tracker.screens.saving": "",
            "satchel.apps.tracker.changes": BRIEF,
            "satchel.apps.tracker.form_changes": BRIEF,
            "satchel.shell.checkpoints": LASTING,
            "satchel.apps.tracker.saved": BRIEF,
            "satchel.apps.tracker.slots": BRIEF,
            "satchel.apps.tracker.restoring": BRIEF,
            "satchel.apps.tracker.undoing": BRIEF,
            "satchel.apps.tracker.counting": "",
            "satchel.apps.tracker.screens.menu": "undoing restoring setup_list",
        }
    )


def play_screen(table: "Tracker") -> "Screen":
    """Everybody's totals, or whose turn it is in a game that has none."""
    setup = table.game.setup
    if "inputs" in (setup.plain.scoring or ()) and not (setup.categories or setup.has_turns()):
        return screens.hand.Hand(table)
    if setup.has_totals():
        return screens.board.Board(table)
    return screens.turns.TurnScreen(table)


def whole_pad(table: "Tracker") -> "Scores":
    return screens.offers.Offers(table) if table.game.roll else screens.pad.Scores(table)


def open_box(table: "Tracker", seat: int, row: int, sheet: "Screen | None") -> "Entry | Asking":
    rule = table.game.pad and table.game.pad.category(row).scoring
    if rule and "inputs" in rule:
        return screens.asking.Asking(table, seat, row, sheet)
    return screens.entry.Entry(table, seat, row, sheet)
