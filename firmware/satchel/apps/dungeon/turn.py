"""The decisions of a turn. LEFT and RIGHT go through the choices, and A makes one."""

from satchel.apps.dungeon.sheet_screen import LINE_Y, SheetScreen, place_die
from satchel.apps.dungeon.sheet_view import item_icon
from satchel.rules.dungeon import computer
from satchel.rules.dungeon.game import outcome, pairs
from satchel.ui.buttons import DOWN, LEFT, UP, A, B
from satchel.ui.canvas import WIDTH
from satchel.ui.chrome import FOOT, footer
from satchel.ui.dialog import Dialog
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import MOVED, OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.dungeon.state import DungeonState
    from satchel.rules.dungeon.dungeon import Item
    from satchel.rules.dungeon.game import Offer
    from satchel.ui.canvas import Canvas
    from satchel.ui.menu import Action
    from satchel.ui.screen import Go

COMPUTER_MS = 600


class Choice:
    def __init__(self, label: str, verb: str, action: "Action", icon: str = "") -> None:
        self.label = label
        self.verb = verb  # the key of the footer's word for A
        self.action = action
        self.icon = icon
        self.room: int | None = None  # where it leads
        self.hp: int | None = None  # what it leaves


class Decision(SheetScreen):
    guarded = True
    leave = "ui.menu"

    def __init__(self, table: "DungeonState", seat: int) -> None:
        super().__init__(table, seat)
        self.choices = self.list_choices()
        self.at = 0
        if table.is_computer(seat):
            self.wait = COMPUTER_MS
            self.at = self.computer_choice()
        self._verb = self.choices[self.at].verb
        self._follow()

    def list_choices(self) -> list[Choice]:
        raise NotImplementedError

    def computer_choice(self) -> int:
        return 0

    def decline(self) -> "Go | None":
        return OPTIONS

    def drinks(self) -> list[Choice]:
        sheet, choices = self.sheet, []
        if sheet.hp < sheet.dungeon.max_hp and not sheet.out:
            for item in sheet.dungeon.items:
                if item in sheet.potions():
                    drink = call(self.table.drink, self.seat, item)
                    choice = Choice(self.table.text("item", item.index), "dungeon.drink", drink)
                    after = sheet.copy()
                    after.drink(item)
                    choice.icon, choice.hp = item_icon(item), after.hp
                    choices.append(choice)
        return choices

    def _follow(self) -> bool:
        room = self.choices[self.at].room
        return self.table.map.follow(self.sheet.room if room is None else room)

    def uncovered(self) -> None:
        self._follow()

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.wait is not None:
            canvas.icon("robot", 0, FOOT + 1)
            canvas.text(canvas.say("ui.computer"), 11, FOOT)
            return
        footer(canvas, self._verb, self.leave)
        if len(self.choices) > 1:
            canvas.icon("less", 0, LINE_Y + 2)
            canvas.icon("more", WIDTH - 3, LINE_Y + 2)

    def draw_focus(self, canvas: "Canvas") -> None:
        choice = self.choices[self.at]
        if choice.room is not None:
            self.table.map.draw_route(canvas, self.sheet, choice.room)
        self.draw_hp(canvas, choice.hp)
        self.draw_line(canvas, choice.label, choice.icon)

    def tick(self) -> "Go | None":
        return self.choices[self.at].action()

    def press(self, button: int) -> "Go | None":
        if button in (UP, DOWN):
            from satchel.apps.dungeon.browse import Rooms, Standings

            return Standings(self.table) if button == UP else Rooms(self.table, self.seat)
        if self.wait is not None:
            return self.tick() if button == A else OPTIONS if button == B else MOVED
        if button == A:
            return self.tick()
        if button == B:
            return self.decline()
        self.at = (self.at + (-1 if button == LEFT else 1)) % len(self.choices)
        verb, self._verb = self._verb, self.choices[self.at].verb
        return None if self._follow() or verb != self._verb else MOVED


class RollScreen(Decision):
    def list_choices(self) -> list[Choice]:
        table, choices = self.table, []
        self._declared = table.warrior_choices()
        if self.sheet.out:
            self._declared = self._declared[:1]
        for warrior in self._declared:
            plain = "for_others" if self.sheet.out else "roll%d" % self.game.dice_due()
            key = "warrior" if warrior else plain
            label, icon = table.kit.say("dungeon." + key), "helmet" if warrior else ""
            choices.append(Choice(label, "dungeon.roll", call(table.roll, warrior), icon))
        return choices + self.drinks()

    def computer_choice(self) -> int:
        return len(self._declared) - 1 if computer.calls_warrior(self.game) else 0

    def draw_dice(self, canvas: "Canvas") -> None:
        for index in range(self.game.dice_due()):
            place_die(canvas, 0, index, self.game.dice_due(), False)


class KeepScreen(Decision):
    def list_choices(self) -> list[Choice]:
        choices = []
        for pair in pairs(self.game.dice):
            label = self.table.kit.say("dungeon.pair", pair[0], pair[1], sum(pair))
            choice = Choice(label, "dungeon.keep", call(self.table.keep, pair))
            for offer in self.game.offers(self.seat, pair):
                if offer.room.number == sum(pair) and not offer.tool:
                    choice.room = offer.room.index
            choices.append(choice)
        return choices

    def computer_choice(self) -> int:
        return computer.choose_pair(self.game)

    def draw_dice(self, canvas: "Canvas") -> None:
        """They belong to the focus: the one left out changes with the choice."""

    def draw_focus(self, canvas: "Canvas") -> None:
        super().draw_focus(canvas)
        for index, face in enumerate(self.game.dice):
            place_die(canvas, face, index, 3, index != 2 - self.at)


class Unused(Decision):
    """Nobody, or nobody else, can use the roll."""

    def list_choices(self) -> list[Choice]:
        key = "dungeon.no_use" if len(self.game.sheets) == 1 else "dungeon.nobody"
        label = self.table.kit.say(key, sum(self.game.dice))
        return [Choice(label, "ui.next", lambda: self.table.close(True))]


class OfferScreen(Decision):
    leave = "dungeon.pass"

    def list_choices(self) -> list[Choice]:
        offers = [o for o in self.game.offers(self.seat) if o.damage < self.sheet.hp]
        # Plain numbers before those that cost an item, then the least damage first.
        offers.sort(key=lambda o: (o.tool.index + 1 if o.tool else 0, o.damage, o.room.index))
        choices = [self._choice(offer) for offer in offers if offer.wins]
        lost = [offer for offer in offers if not offer.wins]
        if lost:
            label = self.table.kit.say("dungeon.would_lose", lost[0].room.zero)
            choices.append(Choice(label, "dungeon.pass", self.decline))
        return choices + [self._choice(offer) for offer in lost] + self.drinks()

    def _choice(self, offer: "Offer") -> Choice:
        room = offer.room
        verb = "dungeon.clear" if offer.wins else "dungeon.go"
        icon = item_icon(offer.tool) if offer.tool else ""
        choice = Choice(self.table.text("room", room.index), verb, call(self._pick, offer), icon)
        choice.room, choice.hp = room.index, self.sheet.hp - offer.damage
        return choice

    def computer_choice(self) -> int:
        offer = computer.choose(self.game, self.seat)
        if not offer:
            choice = Choice(self.table.kit.say("dungeon.pass"), "dungeon.pass", self.decline)
        elif offer.damage >= self.sheet.hp:
            choice = self.drinks()[0]
        else:
            choice = self._choice(offer)
            reward = computer.reward_for(self.sheet, offer)
            choice.action = call(self.table.take, self.seat, offer, reward)
        self.choices = [choice]
        return 0

    def decline(self) -> "Go":
        return self.table.let_go(self.seat)

    def _pick(self, offer: "Offer") -> "Go":
        if not (offer.wins and offer.room.choose):
            return self._take(offer, None)
        items = [self.sheet.dungeon.items[index] for index in offer.room.choose]
        if len(items) == 1:
            return self._take(offer, items[0])
        rows = [
            Row(self.table.text("item", item.index), call(self._take, offer, item), item_icon(item))
            for item in items
        ]
        menu = Menu(self.table.kit.say("dungeon.reward"), rows)
        menu.guarded = True
        return menu

    def _take(self, offer: "Offer", reward: "Item | None") -> "Go":
        if not outcome(self.sheet, offer, reward).is_stranded():
            return self.table.take(self.seat, offer, reward)
        say = self.table.kit.say
        text = say("dungeon.will_wake" if self.game.gentle else "dungeon.will_strand")
        take = call(self.table.take, self.seat, offer, reward)
        return Dialog(say("dungeon.careful"), text, take, "dungeon.go", icon="warning")
