"""One player's sheet, and all that can happen to it."""

from satchel.rules.dungeon.dungeon import Dungeon, Item, Room, Routes


class Sheet:
    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self.room = 0
        self.hp = dungeon.hp
        self.cleared = 0  # a bit for each room
        self.items: list[Item] = []  # oldest first
        self.warrior = True  # still to be used
        self.dice_due = 0  # in the next own roll, where a room has changed that
        self.out = False
        self._routes: Routes | None = None

    def copy(self) -> "Sheet":
        twin = Sheet(self.dungeon)
        twin.room, twin.hp, twin.cleared = self.room, self.hp, self.cleared
        twin.items, twin.warrior, twin.dice_due = list(self.items), self.warrior, self.dice_due
        twin.out, twin._routes = self.out, self._routes
        return twin

    def has_cleared(self, room: int) -> bool:
        return bool(self.cleared >> room & 1)

    def rooms_left(self) -> list[Room]:
        return [room for room in self.dungeon.numbered if not self.cleared >> room.index & 1]

    def is_locked(self, room: Room) -> bool:
        return bool(room.needs) and not all(self.has_cleared(other) for other in room.needs)

    def routes(self) -> Routes:
        routes = self._routes
        if not routes or routes.start != self.room or routes.cleared != self.cleared:
            routes = self._routes = Routes(self.dungeon, self.room, self.cleared)
        return routes

    def cost(self, room: Room) -> int:
        """HP for walking to a room and fighting there."""
        return self.routes().damage(room.index) + room.hurt

    def potions(self) -> list[Item]:
        return [item for item in self.items if item.heal]

    def best_hp(self) -> int:
        """HP after drinking all that is held."""
        return min(self.dungeon.max_hp, self.hp + sum([item.heal for item in self.items]))

    def is_stranded(self) -> bool:
        left, hp = self.rooms_left(), self.best_hp()
        for room in left:
            if self.cost(room) < hp and not self.is_locked(room):
                return False
        return bool(left)

    def heal(self, amount: int) -> None:
        self.hp = min(self.dungeon.max_hp, self.hp + amount)

    def drink(self, potion: Item) -> None:
        self.items.remove(potion)
        self.heal(potion.heal)

    def walk(self, room: int, damage: int) -> None:
        self.room = room
        self.hp = max(0, self.hp - damage)

    def clear(self, room: Room, reward: "Item | None") -> None:
        self.cleared |= 1 << room.index
        if reward:
            self.items.append(reward)
        self.dice_due = room.dice or self.dice_due
        self.warrior = self.warrior or room.warrior
        self.heal(room.heal)
        if room.warp is not None:
            self.room = room.warp

    def step(self) -> None:
        """The advanced step. One that would take the last HP drinks potions first."""
        room, path = self.dungeon.step_from(self.room)
        damage = path.damage(self.cleared)
        for potion in self.potions():
            if damage >= self.hp:
                self.drink(potion)
        self.walk(room, damage)

    def settle(self, gentle: bool) -> bool:
        """Strand the player if no room is in reach. Gives whether they woke at the start instead."""
        self.out = self.is_stranded()
        if not (self.out and gentle):
            return False
        self.room, self.hp = 0, self.dungeon.hp
        self.out = self.is_stranded()  # only where even a fresh start reaches nothing
        return True
