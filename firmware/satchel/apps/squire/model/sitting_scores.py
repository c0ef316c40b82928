"""What the bags of a sitting come to."""

from satchel.rules.squire.scoring import score, winners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.apps.squire.model.sitting import Seat, Sitting
    from satchel.rules.squire.bag import Bag
    from satchel.rules.squire.scoring import Score
    from satchel.shell.table import FinalScores


def seat_points(sitting: "Sitting", seat: "Seat", bag: "Bag | None" = None) -> "Score":
    """`bag` is the seat's own, if that is unpacked already."""
    if seat.count:
        return seat.count.score(seat.squire_card.squire, sitting.library.kind)
    return score(bag or sitting.bag(seat), seat.squire_card.squire)


def winning_seats(sitting: "Sitting", points: "list[Score] | None" = None) -> list[int]:
    """Nobody while a bag is unfinished. `points` are the seats' own, if they are known already."""
    if not all(sitting.is_finished(seat) for seat in sitting.seats):
        return []
    points = points or [seat_points(sitting, seat) for seat in sitting.seats]
    return winners([each["total"] for each in points])


def final_scores(sitting: "Sitting", bag: "Callable[[Seat], Bag]") -> "FinalScores | None":
    """`bag` unpacks a seat's. A lone bag has no place."""
    seats = sitting.seats
    if not all(sitting.is_finished(seat) for seat in seats):
        return None
    totals = [seat_points(sitting, seat, bag(seat))["total"] for seat in seats]
    return "squire", [(total, total if len(seats) > 1 else None) for total in totals]
