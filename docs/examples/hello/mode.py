"""Counts greetings. The count is saved, and holding B offers Undo."""

from satchel.shell.kit import Kit
from satchel.shell.table import Table
from satchel.store.packing import numbers, read_numbers
from satchel.ui.menu import Menu, Row
from satchel.ui.screen import Go, Screen


class Hello(Table):
    record = "hello"
    count = 0

    def dump(self) -> list[bytes]:
        return [numbers([self.count])]

    def restore(self, state: list[bytes]) -> None:
        (self.count,) = read_numbers(state[0])

    def game_screen(self) -> Screen:
        row = Row(self.kit.say("hello.greet"), self.greet, "hello", str(self.count))
        return Menu(self.kit.say("hello.title"), [row])

    def greet(self) -> Go:
        self.count += 1
        return self.decided()


def start(kit: Kit) -> Table:
    return Hello(kit).resume_or_begin()
