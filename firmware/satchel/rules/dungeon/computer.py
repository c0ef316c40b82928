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
    """HP beyond the least that the rooms left must cost, with all healing still to be had."""
    dungeon = sheet.dungeon
    spare = sheet.hp - 1 + sum([item.heal for item in sheet.items])
    for room in sheet.rooms_left():
        tolls = [
            sum([damage for guard, damage in path.guards if guard == room.index])
            for _, path in dungeon.exits[room.index]
            if path.opened_by is None and min(path.ends) < room.index
        ]
        spare += room.heal - room.hurt - (sum(tolls) if sheet.room != room.index else 0)
        spare += max([0] + [dungeon.items[item].heal for item in room.choose])
    return spare


def reward_for(sheet: Sheet, offer: Offer) -> "Item | None":
    """Healing, unless there is plenty of HP to spare."""
    if not (offer.wins and offer.room.choose):
        return None
    items = [sheet.dungeon.items[item] for item in offer.room.choose]
    if _spare_hp(sheet) - offer.damage > 4:
        return max(items, key=lambda item: item.shift)
    return max(items, key=lambda item: item.heal)


def _merit(game: Game, sheet: Sheet, offer: Offer) -> float:
    """Rolls saved by taking an offer, less the price of what it wastes. Passing is 0."""
    if not offer.wins:
        return -1
    after = outcome(sheet, offer, reward_for(sheet, offer))
    if not after.rooms_left():
        return 100
    merit = _wait(offer.room) - (_TOOL_PRICE if offer.tool else 0)
    if game.gentle:
        return merit - offer.damage / 10
    had, left = _spare_hp(sheet), _spare_hp(after)
    if after.is_stranded() or left < 0 <= had:
        merit -= 50
    elif left >= 0:
        merit -= (had - left) * _HP_PRICE / (left + 1) ** 2
    if game.rolls > _PATIENCE * len(game.sheets):
        return 1 + max(0, merit + 100) / 1000
    return merit


def _best(game: Game, seat: int, dice: "tuple[int, ...]") -> "tuple[float, Offer | None]":
    best: tuple[float, Offer | None] = (0, None)
    for offer in game.offers(seat, dice):
        merit = _merit(game, game.sheets[seat], offer)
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
