"""Each app's alarm. It rings whichever app is open, so none of an app's code is needed for it."""

from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.shell.checkpoints import Checkpoints


class Alarms:
    def __init__(self) -> None:
        self.app = ""  # the one that is open
        self.due: dict[str, int] = {}  # by app
        self.rung: list[str] = []  # the apps whose alarms nobody has answered yet
        self.clocks: dict[str, Checkpoints] = {}  # by app, where the alarm is a game's clock
        self.whose: dict[str, tuple[str, bool]] = {}  # by app: a name, and whether its game ends

    def set(self, when: "int | None") -> None:
        """The open app's alarm. None cancels it."""
        self.clocks.pop(self.app, None)
        self.due.pop(self.app, None)
        if when is not None:
            self.due[self.app] = when

    def deadlines(self) -> list[int]:
        return [clock.next_at for clock in self.clocks.values()] + list(self.due.values())

    def ring(self, now: int) -> bool:
        """Do what is due. Gives whether an alarm has gone off."""
        if not self.due:
            return False
        apps = sorted([app for app, when in self.due.items() if since(now, when) >= 0])
        for clock in self.clocks.values():
            if apps or since(now, clock.next_at) >= 0:
                clock.write(now)
        for app in apps:
            del self.due[app]
            self.clocks.pop(app, None)
            if app not in self.rung:
                self.rung.append(app)
        return bool(apps)
