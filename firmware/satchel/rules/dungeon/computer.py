"""The computer player, whose choices are also the hints. It draws no chance of its own."""

from satchel.rules.dungeon.dungeon import WILD, Item, Room
from satchel.rules.dungeon.game import Game, Offer, outcome
from satchel.rules.dungeon.sheet import Sheet

_HP_PRICE = 24  # the worth of the last spare HP, in rolls
_TOOL_PRICE = 5
_PATIENCE = 40  # rolls for each seat, after which any room is better than none


def _wait(room: Room) -> float:
    """About how many rolls it takes for a room's number to come."""
    return 36 / (6 - abs(WILD - room.number))


def _spare_hp(sheet: Sheet) -> int:
    """The HP that would be left over, at the tightest, by always clearing the cheapest room."""
    sheet, items = sheet.copy(), sheet.dungeon.items
    hp = sheet.hp + sum([item.heal for item in sheet.items])
    spare = hp - 1
    while rooms := [room for room in sheet.rooms_left() if not sheet.is_locked(room)]:
        room = min(rooms, key=sheet.cost)
        hp -= sheet.cost(room)
        spare = min(spare, hp - 1)
        hp += room.heal + max([0] + [items[item].heal for item in room.choose])
        sheet.room = room.index
        sheet.clear(room, None)
    return spare


def reward_for(sheet: Sheet, offer: Offer) -> "Item | None":
    """Healing, unless there is plenty of HP to spare."""
    if not (offer.wins and offer.room.choose):
        return None
    items = [sheet.dungeon.items[item] for item in offer.room.choose]
    if _spare_hp(sheet) > 4:
        return max(items, key=lambda item: item.shift)
    return max(items, key=lambda item: item.heal)


def _merit(game: Game, sheet: Sheet, offer: Offer, had: int) -> float:
    """Rolls saved by taking an offer, less the price of the spare HP that it wastes."""
    after = outcome(sheet, offer, reward_for(sheet, offer))
    if not after.rooms_left():
        return 100
    merit = _wait(offer.room) - (_TOOL_PRICE if offer.tool else 0)
    if game.gentle or had < 0:  # HP is then no reason to wait
        return merit - offer.damage / 10
    left = _spare_hp(after)
    merit -= 50 if left < 0 else max(0, had - left) * _HP_PRICE / (left + 1) ** 2
    if game.rolls > _PATIENCE * len(game.sheets):
        return 1 + max(0, merit + 100) / 100
    return merit


def _best(game: Game, seat: int, dice: "tuple[int, ...]") -> "tuple[float, Offer | None]":
    """Passing has merit 0."""
    best: tuple[float, Offer | None] = (0, None)
    offers = [offer for offer in game.offers(seat, dice) if offer.wins]
    had = _spare_hp(game.sheets[seat]) if offers else 0
    for offer in offers:
        merit = _merit(game, game.sheets[seat], offer, had)
        if merit > best[0] + 0.001:  # a margin, so that 32-bit floats choose alike
            best = (merit, offer)
    return best


def choose(game: Game, seat: int) -> "Offer | None":
    """What to do with the open roll; None passes."""
    return _best(game, seat, game.dice)[1]


def pairs(dice: "tuple[int, ...]") -> "list[tuple[int, ...]]":
    """The ways to keep two of three dice: without the last, the middle, the first."""
    return [dice[:2], (dice[0], dice[2]), dice[1:]]


def choose_pair(game: Game) -> int:
    """Which of `pairs` to keep."""
    merits = [int(100 * _best(game, game.roller, pair)[0] + 0.5) for pair in pairs(game.dice)]
    return merits.index(max(merits))


def calls_warrior(game: Game) -> bool:
    """Saved for the end, when few numbers are still of use."""
    sheet = game.sheets[game.roller]
    return game.can_call_warrior() and not sheet.out and len(sheet.rooms_left()) <= 2


def useful_rolls(game: Game, seat: int) -> tuple[int, int]:
    """Of the player's next own rolls, (how many could clear a room, out of how many)."""
    twin = Game(game.dungeon, len(game.sheets))
    twin.sheets, twin.roller = game.sheets, seat
    due = game.sheets[seat].dice_due or 2
    faces = range(1, 7)

    def is_useful(dice: "tuple[int, ...]") -> bool:
        return any(offer.wins for offer in twin.offers(seat, dice))

    if due == 1:
        return sum([is_useful((face,)) for face in faces]), 6
    good = {(a, b) for a in faces for b in faces if a <= b and is_useful((a, b))}
    good |= {(b, a) for a, b in good}
    if due == 2:
        return len(good), 36
    rolls = ((a, b, c) for a in faces for b in faces for c in faces)
    return sum(1 for a, b, c in rolls if (a, b) in good or (a, c) in good or (b, c) in good), 216


def take(game: Game, seat: int, offer: Offer) -> Offer:
    """Carry out a choice: drink what it needs, then take the room."""
    sheet = game.sheets[seat]
    reward = reward_for(sheet, offer)
    for potion in sheet.potions():
        if offer.damage >= sheet.hp:
            game.drink(seat, potion)
    return game.take(seat, offer.room, offer.tool, reward)
