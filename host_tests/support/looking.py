"""A guide whose every frame is checked: no crash, no text clipped, covered or without a glyph, and
no screen that offers A and leaves by itself."""

from unittest import mock

from satchel.ui.buttons import A
from satchel.ui.canvas import HEIGHT, WIDTH
from satchel.ui.chrome import FOOT
from satchel.ui.screen import MOVED, STILL
from satchel_tools.content import fonts
from satchel_tools.sim.guide import Guide

ODD_LINES = int("10" * (HEIGHT // 2), 2)


def faults(player):
    canvas, columns = player.gadget.canvas, player.port.surface.columns
    names = {canvas.font: "text", canvas.small: "small", canvas.bold: "bold", canvas.huge: "huge"}
    # The focus may draw a text again, in the other ink.
    for (x, y, text, font), ink in {each[:4]: each[4] for each in canvas.texts if each[3]}.items():
        if missing := fonts.glyphs(names[font]).missing(text) or "".join(
            c for c in text if font.width(c) == 0
        ):
            yield f"no glyph for {missing!r} in {text!r}"
            continue
        pages, width = font.render(text)
        wanted = [
            int.from_bytes(pages[at::width], "little") << y if y >= 0 else -1 for at in range(width)
        ]
        inked = [at for at, bits in enumerate(wanted) if bits]
        if inked and (x + inked[0] < 0 or x + inked[-1] >= WIDTH or y < 0 or max(wanted) >> HEIGHT):
            yield f"{text!r} is clipped"
            continue
        rows = (1 << min(font.height, 9 if font is canvas.font else 99)) - 1 << y
        if font is canvas.huge and not any(columns[x + at] & rows & ODD_LINES for at in inked):
            wanted = [bits & ~ODD_LINES for bits in wanted]  # dimmed
        for at in range(inked[0], inked[-1] + 1) if inked else ():
            shown = columns[x + at] if ink else ~columns[x + at]
            if shown & (rows | wanted[at]) != wanted[at]:
                yield f"{text!r} runs into something"
                break
    if player.port.surface.shown != columns:
        yield "something changed that the canvas did not report"


def offers_a(canvas):
    return any((y, text, font) == (FOOT, "A", None) for _, y, text, font, _ in canvas.texts)


class Looking(Guide):
    def __init__(self, *arguments, **options):
        self.seen = set()
        self.expects_crash = False
        self._checked = None
        super().__init__(*arguments, watch=self._look, **options)

    def step(self, edges):
        if edges or not offers_a(self.gadget.canvas) or self.gadget.screen.wait is None:
            super().step(edges)
            return
        screen, tick, answers = self.gadget.screen, self.gadget.screen.tick, []
        text = self.text()

        def noted():
            answers.append(tick())
            return answers[-1]

        with mock.patch.object(screen, "tick", noted):
            super().step(edges)
        assert all(go in (None, MOVED, STILL) for go in answers), (
            f"{type(screen).__name__} offers A and leaves by itself\n{text}"
        )

    def _look(self, _):
        assert self.expects_crash or "crash" not in self.storage.records, self.storage.records[
            "crash"
        ]
        if self._checked != self.port.surface.columns:
            self._checked = list(self.port.surface.columns)
            self.seen.add(type(self.gadget.screen).__name__)
            assert not (found := list(faults(self))), (
                f"{type(self.gadget.screen).__name__}: {found}\n{self.text()}"
            )

    def throw(self, *faces):
        """Press A on a dungeon's roll screen, with these dice to come."""
        self.load_dice(*faces, *[1] * (3 - len(faces)))
        self.key(A)
