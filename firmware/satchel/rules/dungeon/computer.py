"""The computer player, whose choices are also the hints. It rolls no dice of its own."""

from satchel.rules import RuleError
from satchel.rules.dungeon.dungeon import WILD, Item, Room
from satchel.rules.dungeon.play import Offer, Play, outcome, pairs, unused
from satchel.rules.dungeon.sheet import Sheet

_HP_PRICE = 24  # the worth of the last spare HP, in rolls
_TOOL_PRICE = 5
_DOOMED, _STRANDED, _WON = 50, 100, 200
_PATIENCE = 40  # rolls for each seat, after which any room is better than none
_LOOKS = 5  # how many offers are played out to the end


def _wait(room: Room) -> float:
    """About how many rolls it takes for one of a room's numbers to come."""
    ways = sum([1 if room.doubles else 6 - abs(WILD - number) for number in room.numbers()])
    return 36 / ways


def _aid(item: Item) -> int:
    return item.heal + item.absorb


def _spare_hp(sheet: Sheet) -> int:
    """The HP that would be left over, at the tightest, by always taking the cheapest room.

    Of equally cheap ones, one that heals comes first.
    """
    sheet, items = sheet.copy(), sheet.dungeon.items
    hp = sheet.hp + sheet.shield + sum([_aid(item) for item in sheet.items])
    spare = hp - 1
    while rooms := [room for room in sheet.rooms_left() if not sheet.is_locked(room)]:
        room = min(rooms, key=lambda each: 2 * sheet.cost(each) + (not each.heal))
        hp -= sheet.cost(room)
        spare = min(spare, hp - 1)
        if sheet.hits_left(room) == 1:
            hp += room.heal + max([0] + [_aid(items[item]) for item in room.choose])
        sheet.room = room.index
        sheet.hit(room, None)
    return spare


def _safest(sheet: Sheet, offer: Offer) -> "Item | None":
    items = offer.rewards(sheet)
    return max(items, key=_aid) if items else None


def reward_for(sheet: Sheet, offer: Offer) -> "Item | None":
    """An item that helps with the dice, if there is HP to spare without the safest one."""
    tools = [item for item in offer.rewards(sheet) if not _aid(item)]
    if tools and _spare_hp(outcome(sheet, offer, tools[0])) > 1:
        return max(tools, key=lambda item: item.shift)
    return _safest(sheet, offer)


def _risk(game: Play, sheet: Sheet) -> float:
    """What a sheet's lack of HP is likely to cost, in rolls."""
    if game.gentle:  # HP is then no reason to wait
        return 0
    if sheet.is_stranded():
        return _STRANDED
    spare = _spare_hp(sheet)
    return _DOOMED - spare if spare < 0 else _HP_PRICE / (spare + 1)


def _gain(offer: Offer) -> float:
    """Rolls saved by taking an offer."""
    return _wait(offer.room) * offer.wins - (_TOOL_PRICE if offer.tool else 0) - offer.damage / 10


def _best(game: Play, seat: int, dice: "tuple[int, ...]") -> "tuple[float, Offer | None]":
    """The offer of most merit, and by how much it beats passing."""
    sheet = game.sheet(seat)
    stepped = unused(game, seat, sheet)
    # A lost fight is only of use to get away from a fatal step.
    offers = [o for o in game.offers(seat, dice, True) if o.wins or stepped.is_stranded()]
    best: tuple[float, Offer | None] = (0, None)
    if not offers:
        return best
    if len(offers) > _LOOKS:  # half for their gain, the others for their low cost
        offers.sort(key=lambda o: (-int(100 * _gain(o) + 0.5), o.room.index, bool(o.tool)))
        rest = offers[_LOOKS // 2 :]
        rest.sort(key=lambda o: (o.damage, bool(o.tool), o.room.index))
        offers = (offers[: _LOOKS // 2] + rest)[:_LOOKS]
    passing = _risk(game, stepped)
    for offer in offers:
        after = outcome(sheet, offer, _safest(sheet, offer))
        if not after.rooms_left():
            merit = _WON + _gain(offer)
        else:
            risk = _risk(game, after if offer.wins else unused(game, seat, after))
            merit = _gain(offer) + passing - risk
            if offer.wins and not (offer.damage or offer.tool or risk >= _DOOMED):
                merit = max(merit, 0.5)
        if offer.wins and game.rolls > _PATIENCE * len(game.sheets):
            merit = 1 + max(0, merit + _WON) / 100
        if merit > best[0] + 0.001:  # a margin, so that 32-bit floats choose alike
            best = (merit, offer)
    return best


def choose(game: Play, seat: int) -> "Offer | None":
    """What to do with the open roll. None passes, or rerolls if `game.rerolls` has an item."""
    if len(game.dice) not in (1, 2):
        raise RuleError("no roll of one or two dice is open")
    return _best(game, seat, game.dice)[1]


def choose_pair(game: Play) -> int:
    """Which of `pairs` to keep."""
    merits = [int(100 * _best(game, game.roller, pair)[0] + 0.5) for pair in pairs(game.dice)]
    return merits.index(max(merits))


def calls_warrior(game: Play) -> bool:
    """Saved for the end, when few numbers are still of use."""
    sheet = game.sheets[game.roller]
    return game.can_call_warrior() and not sheet.out and len(sheet.rooms_left()) <= 2


def useful_rolls(game: Play, seat: int) -> tuple[int, int]:
    """Of the player's next own rolls, (how many could win a fight, out of how many)."""
    twin = Play(game.dungeon, len(game.sheets))
    twin.sheets, twin.roller = game.sheets, seat
    due = game.sheet(seat).dice_due or 2
    faces = range(1, 7)

    def is_useful(dice: "tuple[int, ...]") -> bool:
        return any(offer.wins for offer in twin.offers(seat, dice, True))

    if due == 1:
        return sum([is_useful((face,)) for face in faces]), 6
    good = {(a, b) for a in faces for b in faces if a <= b and is_useful((a, b))}
    good |= {(b, a) for a, b in good}
    if due == 2:
        return len(good), 36
    rolls = ((a, b, c) for a in faces for b in faces for c in faces)
    return sum(1 for a, b, c in rolls if (a, b) in good or (a, c) in good or (b, c) in good), 216


def aid_for(sheet: Sheet, offer: Offer) -> "Item | None":
    """The potion or shield to use before taking an offer, if any."""
    for item in sheet.aids():
        if not sheet.survives(offer.damage) or 0 < item.absorb <= offer.damage - sheet.shield:
            return item
    return None


def take(game: Play, seat: int, offer: Offer) -> Offer:
    """Carry out a choice: use what it needs, then take the room."""
    sheet = game.sheet(seat)
    while aid := aid_for(sheet, offer):
        game.drink(seat, aid)
    return game.take(seat, offer.room, offer.tool, reward_for(sheet, offer))
