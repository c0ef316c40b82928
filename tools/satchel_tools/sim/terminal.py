"""The gadget in a terminal of 80 x 24, pixel for pixel in braille, or in half blocks when larger."""

import time
from typing import ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.timer import Timer
from textual.widgets import Static

from satchel.gadget import Gadget
from satchel.port import Edge
from satchel.ticks import after
from satchel.ui.buttons import DOWN, HOLD_MS, LEFT, RIGHT, SETTLE_MS, UP, A, B
from satchel.ui.canvas import HEIGHT, WIDTH
from satchel_tools.sim.port import HostPort

_KEYS = "[b]← ↑ ↓ →[/] arrows   [b]A[/] a, Enter   [b]B[/] b, Esc   [b]hold B[/] m   [b]quit[/] q"
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # of a braille cell, by column and row
_INKS = ("#000000", "#7f8c99", "#eaf6ff")  # off, dim, bright


def braille(columns: list[int]) -> str:
    def cell(x: int, y: int) -> str:
        dots = (_DOTS[dx][dy] for dx in (0, 1) for dy in range(4) if columns[x + dx] >> y + dy & 1)
        return chr(0x2800 + sum(dots))

    return "\n".join("".join(cell(x, y) for x in range(0, WIDTH, 2)) for y in range(0, HEIGHT, 4))


def half_blocks(columns: list[int]) -> str:
    return "\n".join(
        "".join(" ▀▄█"[column >> y & 3] for column in columns) for y in range(0, HEIGHT, 2)
    )


class Terminal(App[None]):
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    Screen { align: center top; overflow: hidden; }
    #display { width: auto; height: auto; border: round $primary; background: black; }
    #keys, #words { width: 100%; text-align: center; }
    #words { color: $text-muted; height: 5; }
    #frame { width: 100%; height: auto; align-horizontal: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", f"tap({UP})"),
        Binding("down", f"tap({DOWN})"),
        Binding("left", f"tap({LEFT})"),
        Binding("right", f"tap({RIGHT})"),
        # With the letters that the same keys give on a Korean keyboard.
        Binding("a,A,ㅁ,enter,space", f"tap({A})"),
        Binding("b,B,ㅠ,escape,backspace", f"tap({B})"),
        Binding("m,M,ㅡ", f"tap({B}, {HOLD_MS + 1})"),
        Binding("q,Q,ㅂ,ctrl+c", "quit", priority=True),
    ]

    def __init__(self, port: HostPort, language: str = "", route: str = "") -> None:
        super().__init__()
        self.port = port
        self.gadget = Gadget(port, lean=False)
        self.gadget.start_with(language, route)
        self._skipped = 0  # a terminal reports no releases, so a press is played out at once
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        with Container(id="frame"):
            yield Static(id="display")
        yield Static(_KEYS, id="keys")
        yield Static(id="words", markup=False)

    def on_mount(self) -> None:
        self.query_one("#display").border_title = "Satchel"
        self._step([])

    def on_resize(self) -> None:
        self.call_after_refresh(self._paint)

    def _now(self) -> int:
        return after(int(time.monotonic() * 1000), self._skipped)

    def action_tap(self, button: int, held: int = SETTLE_MS) -> None:
        self._step([(button, True, self._now())])
        self._skipped += held
        self._step([(button, False, self._now())])
        self._skipped += SETTLE_MS

    def _step(self, edges: list[Edge]) -> None:
        wait = self.gadget.step(self._now(), edges)
        if self._timer:
            self._timer.stop()
        self._timer = (
            None if wait is None else self.set_timer(max(wait, 1) / 1000, lambda: self._step([]))
        )
        self._paint()

    def _paint(self) -> None:
        surface = self.port.surface
        is_large = self.size.width >= WIDTH + 2 and self.size.height >= HEIGHT // 2 + 3
        pixels = (half_blocks if is_large else braille)(surface.shown)
        self.query_one("#display", Static).update(Text(pixels, _INKS[surface.level], no_wrap=True))
        words = " │ ".join(self.gadget.canvas.lines()) if surface.level else "Asleep: press a key."
        self.query_one("#words", Static).update(words)
