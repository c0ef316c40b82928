"""Sets the abilities printed on one of the owner's squire cards. Each shows as a sentence."""

from satchel.apps.squire.model.catalogue import SquireCard
from satchel.apps.squire.model.codec import pack_squire
from satchel.apps.squire.model.my_deck import MOST_CONDITIONS, MOST_SQUIRES, MOST_VALUES
from satchel.apps.squire.model.squire_reading import unpack_squire
from satchel.apps.squire.model.teaching import check_squire, save_squire
from satchel.apps.squire.teach.screens import screens
from satchel.apps.squire.teach.sentence import (
    AMOUNT,
    CLASS,
    KIND,
    NO_CLASS,
    POINTS,
    Blank,
    Sentence,
)
from satchel.apps.squire.views.abilities import bonus_text, condition_text, roomy_text, value_text
from satchel.rules.squire.abilities import MOST_POINTS, Condition, Squire
from satchel.rules.squire.bag import CLASSES, JUNK
from satchel.ui.buttons import B
from satchel.ui.dialog import Dialog
from satchel.ui.form import Field
from satchel.ui.menu import Menu, Row, call
from satchel.ui.screen import BACK, LEAVE, Reply, Swap
from satchel.ui.wrapped_form import WrappedForm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.model.library import Library
    from satchel.ui.form import Form, Value
    from satchel.ui.screen import Go, Screen

_ROOMY, _VALUE, _BONUS, _CONDITION = range(4)  # the sorts of ability
_LABELS = ("form.roomy", "form.value", "form.bonus", "form.special")
_ADD = -1


def teach_squire(library: "Library", number: int, old_draft: bytes) -> "Screen":
    """Correct a taught squire, or with number 0 add one."""
    if not number and len(library.own.squires) >= MOST_SQUIRES:
        return Dialog(library.kit.say("squire.deck"), library.kit.say("squire.deck_full"))
    form = SquireForm(library, number)
    if old_draft:  # the row, where Save was last; then the squire
        form.resume(old_draft[0] + 1, {"packed": list(old_draft[1:])}, None)
    return form


def _points_blank(points: int) -> Blank:
    """The arrows reach 20 either way. The touch scorer may have set more."""
    reach = min(max(20, abs(points)), MOST_POINTS)
    return Blank(POINTS, points, lambda: list(range(-reach, reach + 1)))


class Ability(Field):
    """The row of one ability, or for adding one. `which` is a value's kind or a condition's place.

    Rows come and go, so the value of each is the whole squire, packed.
    """

    def __init__(self, owner: "SquireForm", sort: int, which: int = _ADD, text: str = "") -> None:
        super().__init__("packed", owner.library.kit.say(_LABELS[sort]), lambda _: text)
        self.owner, self.sort, self.which = owner, sort, which
        self.icon = "" if text else "plus"
        self.bind(lambda: list(pack_squire(owner.squire)), owner.unpack)

    def allows(self, value: "Value") -> bool:
        kinds = unpack_squire(bytes(value)).kinds()
        return all(self.owner.library.own.may_name(kind) for kind in kinds)

    def editor(self, form: "Form") -> "Screen":
        owner, say = self.owner, self.owner.library.kit.say
        if self.which == _ADD:
            return owner.ask(self)
        rows = [
            Row(say("ui.change"), lambda: Swap(owner.ask(self))),
            Row(say("form.remove"), self._remove),
        ]
        return Menu(form.title, rows)

    def _remove(self) -> "Go":
        squire = self.owner.squire
        if self.sort == _ROOMY:
            squire.roomy = None
        elif self.sort == _VALUE:
            del squire.values[self.which]
        elif self.sort == _BONUS:
            squire.bonus = None
        else:
            del squire.conditions[self.which]
        return BACK


class SquireForm(WrappedForm):
    remembers = False

    def __init__(self, library: "Library", number: int) -> None:
        self.library, self.number = library, number
        self._saved = pack_squire(library.own.squires[number] if number else Squire())
        self.squire = unpack_squire(self._saved)
        title = library.squire_name(SquireCard(str(number or library.own.last_squire + 1)))
        super().__init__(library.kit, "squire", title, None, self._list, self._save, "ui.save")
        self.at = int(not number)  # a squire with no ability cannot be saved

    def unpack(self, packed: list[int]) -> None:
        self.squire = unpack_squire(bytes(packed))

    def _list(self) -> "list[Ability]":
        library, squire = self.library, self.squire
        self._sentence: Sentence | None = None  # while it is open
        rows = [Ability(self, _ROOMY)]
        if squire.roomy is not None:
            rows = [Ability(self, _ROOMY, 0, roomy_text(library, squire.roomy))]
        for kind, points in sorted(squire.values.items()):
            rows.append(Ability(self, _VALUE, kind, value_text(library, kind, points)))
        if len(squire.values) < MOST_VALUES:
            rows.append(Ability(self, _VALUE))
        if squire.bonus:
            rows.append(Ability(self, _BONUS, 0, bonus_text(library, *squire.bonus)))
        else:
            rows.append(Ability(self, _BONUS))
        for index, each in enumerate(squire.conditions):
            rows.append(Ability(self, _CONDITION, index, condition_text(library, each)))
        if len(squire.conditions) < MOST_CONDITIONS:
            rows.append(Ability(self, _CONDITION))
        self._abilities = rows
        return rows

    def verb(self) -> str:
        if not self.at:
            return super().verb()
        return "form.add" if self._abilities[self.at - 1].which == _ADD else "ui.change"

    def ask(self, ability: Ability) -> Sentence:
        ask = (self._roomy, self._value, self._bonus, self._condition)[ability.sort]
        self._sentence = ask(ability.which)
        return self._sentence

    def editing(self) -> "Value":
        return self._sentence and self._sentence.entered()

    def resume(self, at: int, changes: "dict[str, Value]", typed: "Value") -> "list[Screen]":
        super().resume(at, changes, None)
        if not (typed and self.at):
            return []
        sentence = self.ask(self._abilities[self.at - 1])
        sentence.resume(typed)
        return [sentence]

    def _filled(self, sort: int) -> "Go":
        """The cursor goes on to the next sort of ability, as a card is read from top to bottom."""
        self.build()
        self.at = (1 + len([each for each in self._abilities if each.sort <= sort])) % len(
            self.rows
        )
        return BACK

    def _roomy(self, _: int) -> Sentence:
        group = Blank(CLASS, self.squire.roomy or 0, lambda: list(range(JUNK)))

        def use() -> "Go":
            self.squire.roomy = group.value
            return self._filled(_ROOMY)

        return Sentence(self.library, [group], lambda _: roomy_text(self.library, group.value), use)

    def _value(self, old: int) -> Sentence:
        library, values = self.library, self.squire.values
        free = [each for each in library.teachable() if each == old or each not in values]
        kind, points = Blank(KIND, old, lambda: free), _points_blank(values.get(old, 0))

        def use() -> "Go":
            values.pop(old, None)
            values[kind.value] = points.value
            return self._filled(_VALUE)

        return Sentence(
            library, [kind, points], lambda _: value_text(library, kind.value, points.value), use
        )

    def _bonus(self, _: int) -> Sentence:
        library, (one, other, worth) = self.library, self.squire.bonus or (0, 0, 2)
        first, second = Blank(KIND, one, library.teachable), Blank(KIND, other, library.teachable)
        points = _points_blank(worth)

        def words(at: int) -> str:
            if at == 2:
                return bonus_text(library, first.value, second.value, points.value)
            names = [library.kind_name(library.kind(each.value)) for each in (first, second)]
            return library.kit.say("form.beside", names[0], names[1] if at else "")

        def use() -> "Go":
            self.squire.bonus = (first.value, second.value, points.value)
            return self._filled(_BONUS)

        return Sentence(library, [first, second, points], words, use)

    def _condition(self, index: int) -> Sentence:
        library, conditions = self.library, self.squire.conditions
        old = Condition(0, 2, None, 1) if index < 0 else conditions[index]
        kind, points = Blank(KIND, old.kind, library.teachable), _points_blank(old.points)
        group = NO_CLASS if old.outnumber is None else old.outnumber
        rivals = Blank(CLASS, group, lambda: list(range(NO_CLASS, len(CLASSES))))

        def amounts() -> list[int]:
            """A condition that always holds would be a second value."""
            return list(range(1 + (rivals.value == NO_CLASS), max(20, old.at_least) + 1))

        least = Blank(AMOUNT, old.at_least, amounts)

        def filled() -> Condition:
            outnumber = None if rivals.value == NO_CLASS else rivals.value
            return Condition(kind.value, points.value, outnumber, max(least.value, amounts()[0]))

        def words(at: int) -> str:
            if at > 1:
                return condition_text(library, filled())
            return library.kit.say("form.if", value_text(library, kind.value, points.value)[:-1])

        def use() -> "Go":
            conditions[max(index, 0) : index + 1] = [filled()]
            return self._filled(_CONDITION)

        return Sentence(library, [kind, points, rivals, least], words, use)

    def _save(self) -> "Go | None":
        library, squire, number, confirm = self.library, self.squire, self.number, screens.confirm

        def save() -> "Go":
            return Reply(save_squire(library, squire, number))

        if not number:
            return confirm.attempt(library, save)
        refusal = confirm.attempt(library, call(check_squire, library, squire))
        return refusal or confirm.confirm_correction(
            library, lambda deck: deck.put_squire(squire, number), save
        )

    def replied(self, value: object) -> "Go":
        """It was saved from the question about the bags that change."""
        return Reply(value)

    def press(self, button: int) -> "Go | None":
        if button == B and pack_squire(self.squire) != self._saved:
            text = self.library.kit.say("form.unsaved")
            return Dialog(self.title, text, lambda: LEAVE, "form.discard")
        return super().press(button)
