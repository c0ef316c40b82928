"""The rules for adding, renaming and removing people: on the gadget, the page and the host."""

from satchel.store.people import AVATARS, FIRST_PERSON, MOST_LETTERS, MOST_PEOPLE, Person
from satchel.store.references import highest_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.assets import Assets
    from satchel.port import Storage
    from satchel.store.people import People

CAPITAL_GROUPS = 7  # of the assets `capitals/N`
MOST_REMOVED = 8  # whose names are kept


class BadName(ValueError):
    """Arguments: the key of the text that says why, then a value for that text."""


def _folded(assets: "Assets", name: str) -> str:
    """In small letters. A board's `lower` knows only ASCII."""
    for at in range(len(name)):
        letter = name[at : at + 1]
        if ord(letter) > 127:
            capitals = assets.read("capitals/%d" % (ord(letter) % CAPITAL_GROUPS)).decode()
            found = capitals.find(letter)
            if found >= 0 and not found % 2:
                name = name[:at] + capitals[found + 1 : found + 2] + name[at + 1 :]
    return name.lower()


def named(assets: "Assets", people: "People", name: str) -> "Person | None":
    """In any case. One who is present comes before one who was removed."""
    name = " ".join(name.split())
    if len(name) <= MOST_LETTERS:
        name = _folded(assets, name)
        for person in people.present() + [each for each in people.known if not each.avatar]:
            if len(person.name) == len(name) and _folded(assets, person.name) == name:
                return person
    return None


def check_letters(assets: "Assets", name: str) -> None:
    """Raises BadName for one that the font lacks."""
    for at in range(len(name)):
        letter = name[at : at + 1]
        if not (" " <= letter <= "~" or any(assets.glyph(letter, False))):
            code = ord(letter)
            # Controls, marks of direction and half characters would garble the message.
            is_unfit = code < 0xA1 or 0x2000 <= code < 0x2070 or 0xD800 <= code < 0xE000
            shown = "U+%04X" % code
            raise BadName("people.no_glyph", shown if is_unfit else "%s (%s)" % (letter, shown))


def checked(assets: "Assets", people: "People", name: str, own: "Person | None" = None) -> str:
    """The name as it is kept, for a new person or as the `own` one's. Raises BadName."""
    if not own and len(people.present()) >= MOST_PEOPLE:
        raise BadName("people.most", MOST_PEOPLE)
    name = " ".join(name.split())
    if not name:
        raise BadName("ui.letter_first", "")
    if len(name) > MOST_LETTERS:
        raise BadName("ui.most_letters", MOST_LETTERS)
    check_letters(assets, name)
    if name.replace(" ", "").isdigit():  # it would read as a guest's number
        raise BadName("people.only_digits", "")
    other = named(assets, people, name)
    if other and other.avatar and other is not own:
        raise BadName("people.taken", "")
    return name


def free_avatar(people: "People", person: "Person | None" = None) -> int:
    """A `person` who comes back gets their own. Those of removed people are given out last."""
    taken, kept = [each.avatar for each in people.known], [each.had for each in people.known]
    free = [each for each in range(1, AVATARS + 1) if each not in taken]
    if person and person.had in free:
        return person.had
    return ([each for each in free if each not in kept] + free + [AVATARS])[0]


def set_avatar(people: "People", person: Person, avatar: int) -> None:
    """Whoever has it gets this person's in exchange."""
    for other in people.known:
        if other.avatar == avatar:
            other.avatar = person.avatar
    person.avatar = avatar


def add(assets: "Assets", storage: "Storage", people: "People", name: str) -> Person:
    """With a free avatar. A removed person of this name comes back. Raises BadName."""
    name = checked(assets, people, name)
    person = named(assets, people, name)
    if person:
        people.known.remove(person)
    else:
        if people.next_number == FIRST_PERSON:  # games and results outlast a deleted record
            people.next_number = max(FIRST_PERSON, highest_player(storage) + 1)
        person = Person(people.next_number, 0, name)
        people.next_number += 1
    person.name, person.avatar, person.had = name, free_avatar(people, person), 0
    people.known.append(person)
    return person


def remove(people: "People", person: Person) -> None:
    person.avatar, person.had = 0, person.avatar
    people.known.remove(person)
    people.known.append(person)  # the removed ones are in the order of their going
    for gone in [each for each in people.known if not each.avatar][:-MOST_REMOVED]:
        people.known.remove(gone)
    if person.number in people.order:
        people.seated -= people.order.index(person.number) < people.seated
        people.order.remove(person.number)
