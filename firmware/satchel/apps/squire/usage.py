"""What the saved bags take from My deck."""

from satchel.apps.squire import keeper_record
from satchel.apps.squire.codec import unpack_items
from satchel.store.journal import Journal
from satchel.store.records import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.apps.squire.library import Library


class Usage:
    """The numbers of the taught cards, squires and kinds in use. A damaged save uses none."""

    def __init__(self, library: "Library") -> None:
        records = library.kit.records
        self.cards = keeper_record.cards_in_use(records)
        self.squires: set[int] = set()
        self.kinds: set[int] = set()

        def keeper(data: bytes) -> None:
            for hero, _ in keeper_record.load(Journal.decode(data).state)[2]:
                self.squires.add(library.decode_hero(hero).number())

        def bag(data: bytes) -> None:
            state = Journal.decode(data).state
            self.squires.add(library.decode_hero(state[1]).number())
            kind = library.for_save(state[0]).kind
            self.kinds.update([item.kind.number for item in unpack_items(state[3], kind)])

        for name, read in ((keeper_record.RECORD, keeper), ("bag", bag)):
            try:
                records.load(name, read)
            except Unreadable:
                continue
