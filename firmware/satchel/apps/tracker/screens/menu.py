"""A game's rows in the menu that holding B opens."""

from satchel.apps.tracker.screens import screens
from satchel.rules.tracker.game import Game
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Row, call
from satchel.ui.screen import RESTART, Only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.tracker.table import Tracker
    from satchel.ui.screen import Go


def with_games(table: "Tracker", steps: "list[Row]") -> "list[Row]":
    """The other games are never below the second row, whether Undo and Redo show or not."""
    if table.has_others:
        label = table.kit.say("tracker.games")
        steps.insert(1, Row(label, lambda: screens.games.others(table), "redo"))
    return steps


def rows(table: "Tracker") -> "list[Row]":
    table.announces_first = False  # it has been seen, and Undo may take the draw back
    table.end_run()
    table.flush()
    game, say, rows, is_over = table.game, table.kit.say, [], table.is_finished()
    if table.clock.is_running():
        rows.append(Row(say("tracker.pause"), call(_pause, table), "pause"))
    if game.setup.counters:
        rows.append(Row(say("tracker.history"), lambda: screens.history.History(table), "clock"))
    if len(game.seats) > 1:
        if game.may_choose_first() and game.counts == Game(game.setup).counts:
            rows.append(Row(say("ui.who_first"), call(_draw_first, table), "dice"))
        rows.append(
            Row(say("tracker.standings"), lambda: screens.ranking.standings(table), "crown")
        )
    if len(game.seats) > 2 and game.setup.has_turns() and not (game.pad or is_over):
        rows.append(Row(say("tracker.order"), lambda: screens.order.TurnOrder(table), "dice"))
    if not game.stopped:
        rows.append(Row(say("ui.players"), lambda: screens.players.Players(table), "people"))
    if not is_over:
        rows.append(Row(say("tracker.end"), call(_end, table), "flag"))
        rows.append(Row(say("tracker.reset"), call(_reset, table), "undo"))
    if table.preset.has_about():
        rows.append(Row(say("tracker.about"), call(_about, table), "info"))
    return rows + [Row(say(table.again), call(_new_game, table), "plus")]


def _new_game(table: "Tracker") -> "Go":
    return Only(screens.setup_list.SetUps(table, RESTART))


def _end(table: "Tracker") -> "Go":
    game, say = table.game, table.kit.say
    if game.is_mid_round() and not game.flag_falls(table.spent()):
        text = say("tracker.mid_round")
        return Dialog(say("tracker.end"), text, table.stop, "tracker.end_now")
    return table.stop()


def _pause(table: "Tracker") -> "Go":
    table.run_clock(False)
    return RESTART


def _reset(table: "Tracker") -> "Go | None":
    return table.replace(lambda: screens.slots.start_over(table))


def _about(table: "Tracker") -> "Go":
    return Dialog(table.preset.text("name"), table.preset.about())


def _draw_first(table: "Tracker") -> "Go":
    players = len(table.game.seats)
    seat = table.journal.draw(lambda: bytes((table.kit.chance.below(players),)))[0]
    table.note_time()
    table.game.choose_first(seat % players)
    table.start_turn(False)
    table.announces_first = True
    return table.decided()
