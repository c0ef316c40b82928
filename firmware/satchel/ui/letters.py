"""Types a short text in Latin letters or Hangul. The cursor wraps round every edge."""

from satchel.ui.buttons import ARROWS, A, B
from satchel.ui.canvas import MIDDLE, WIDTH
from satchel.ui.chrome import BAR, LINE, LINES, TOP, footer, header
from satchel.ui.hangul import with_key, without_key
from satchel.ui.screen import BACK, MOVED, Screen
from satchel.ui.sound import BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from satchel.port import Rect
    from satchel.ui.canvas import Canvas
    from satchel.ui.font import Font
    from satchel.ui.screen import Go

OK, SHIFT, SCRIPT = "\n", "↑", "\t"
_NO_LETTERS = (OK, SCRIPT, " ")
COLUMNS = 11
_KEY_WIDTH = 11
_LATIN = "abcdefg\n123hijklmn↑456opqrstu\t789vwxyz -'.0&"
HANGUL_KEYS = "ㄱㄴㄷㄹㅏㅓㅣ\n123ㅁㅂㅅㅇㅗㅜㅡ↑456ㅈㅊㅋㅌㅐㅔㅕ\t789ㅍㅎ -ㅑㅛㅠ'.0&"
_DOUBLED = "ㄲㄴㄸㄹㅏㅓㅣ\n123ㅁㅃㅆㅇㅗㅜㅡ↑456ㅉㅊㅋㅌㅒㅖㅕ\t789ㅍㅎ -ㅑㅛㅠ'.0&"


def _left_of(column: int) -> int:
    return column * _KEY_WIDTH + 3 * ((column > 6) + (column > 7))


class _KeyRow:
    """As a font, it makes one picture of a row's letters: the canvas cannot cache 44 texts."""

    def __init__(self, font: "Font") -> None:
        self._font, self.height = font, font.height

    def render(self, keys: str) -> tuple[bytes, int]:
        pages = range((self.height + 7) // 8)
        row = bytearray(WIDTH * len(pages))
        for column in range(COLUMNS):
            if (key := keys[column : column + 1]) not in _NO_LETTERS:
                data, width = self._font.render(key)
                at = _left_of(column) + _KEY_WIDTH // 2 - (width - 1) // 2
                for page in pages:
                    row[at : at + width] = data[page * width : page * width + width]
                    at += WIDTH
        return bytes(row), WIDTH


class Letters(Screen):
    """`use` gets the text, trimmed and never empty. It may `refuse` it, and give None.

    A word starts with a capital. The shift key changes the next letter's case, or doubles it.
    """

    guarded = True
    room = 0  # if set, a text that is wider than this many pixels is refused

    def __init__(self, title: str, text: str, most: int, use: "Callable[[str], Go | None]") -> None:
        self.title = title
        self._high, self._use = most, use
        self._refusal = ""
        self.is_hangul: bool | None = None  # until it is drawn: as the gadget's language
        self._is_shifted = False
        self.resume(text[:most])

    def resume(self, typed: str) -> None:
        """Raises ValueError for what cannot have been typed."""
        if type(typed) is not str or len(typed) > self._high or min(typed.encode() + b" ") < 32:
            raise ValueError
        self.typed = typed
        self.at = _LATIN.find(OK) if typed else 0
        if letters := typed.rstrip(" -'.&0123456789"):
            self.is_hangul = ord(letters[-1:]) > 0x3130

    @property
    def keys(self) -> str:
        if self.is_hangul:
            return _DOUBLED if self._is_shifted else HANGUL_KEYS
        return _LATIN.upper() if (self.typed[-1:] in " -") != self._is_shifted else _LATIN

    def draw(self, canvas: "Canvas") -> None:
        self._font = canvas.font
        if self.is_hangul is None:
            self.is_hangul = canvas.words.language == "ko"
        if self._refusal:
            header(canvas, canvas.say(self._refusal, self._high), icon="warning")
        else:
            shown = self.typed + "_"
            while canvas.font.width(shown) > WIDTH - 2:
                shown = shown[1:]
            room = WIDTH - 10 - canvas.font.width(shown)
            title = canvas.shortened(self.title, room) if room > 40 else ""
            header(canvas, canvas.short_for(self.typed + "_", shown), title)
        keys = self.keys
        for row in range(LINES):
            letters = keys[row * COLUMNS : row * COLUMNS + COLUMNS]
            canvas.text(letters, 0, TOP + row * LINE, font=_KeyRow(canvas.font))  # type: ignore[arg-type]
            if canvas.describes:
                self._describe_row(canvas, letters, row)
        for key in _NO_LETTERS:
            self._draw_key(canvas, keys, keys.index(key), 1)
        footer(canvas, "ui.choose", "ui.erase" if self.typed else "ui.back", "arrows")

    def draw_focus(self, canvas: "Canvas") -> None:
        self._draw_key(canvas, self.keys, self.at, 0)

    def _describe_row(self, canvas: "Canvas", keys: str, row: int) -> None:
        """Key by key, in place of the text that has just been drawn."""
        canvas.texts.pop()
        for column, key in enumerate(keys):
            x, y = _left_of(column), TOP + row * LINE
            canvas.target(x, y, _KEY_WIDTH, LINE, A, row * COLUMNS + column)
            if key not in _NO_LETTERS:
                canvas.describe(key, x + _KEY_WIDTH // 2 - (canvas.font.width(key) - 1) // 2, y)

    def _draw_key(self, canvas: "Canvas", keys: str, at: int, ink: int) -> None:
        key, (row, column) = keys[at : at + 1], divmod(at, COLUMNS)
        x, y = _left_of(column), TOP + row * LINE
        if not ink:
            wider = 2 * (key == SCRIPT)
            canvas.fill(x - wider, y - 1, _KEY_WIDTH + wider, LINE + 1)
            canvas.describe(">", x, y)
        if key == OK:
            canvas.icon("yes", x + 2, y + 1, ink)
        elif key == " ":
            canvas.fill(x + 2, y + 6, 7, 3, ink)
            canvas.fill(x + 3, y + 6, 5, 2, 1 - ink)
        else:
            if key == SCRIPT:
                key = "En" if self.is_hangul else "한"
            canvas.text(key, x + _KEY_WIDTH // 2 - (len(key) > 1), y, MIDDLE, ink)
            return
        if ink:
            canvas.describe(canvas.say("ui.ok" if key == OK else "ui.space"), x + 1, y)

    def press(self, button: int) -> "Go | None":
        refusal, self._refusal = self._refusal, ""
        if button == A:
            return self._strike(self.keys[self.at : self.at + 1])
        if button == B:
            if not self.typed:
                return BACK
            self.typed = without_key(self.typed)
            return None
        across, down = ARROWS[button]
        row, column = divmod(self.at, COLUMNS)
        self.at = (row + down) % LINES * COLUMNS + (column + across) % COLUMNS
        return None if refusal else MOVED

    def refuse(self, why: str) -> None:
        """`why` is the key of a text for the title bar. Its `{}` is the most letters."""
        self._refusal, self.tune = why, BAD

    def _strike(self, key: str) -> "Go | None":
        self._is_shifted = key == SHIFT and not self._is_shifted
        if key == SCRIPT:
            self.is_hangul = not self.is_hangul
        elif key == OK and self.typed.strip():
            if not self.room or self._font.width(self.typed.strip()) <= self.room:
                return self._use(self.typed.strip())
            self.refuse("ui.too_wide")
        elif key == OK or (key == " " and self.typed[-1:] in " "):
            self.refuse("ui.letter_first")
        elif key != SHIFT:
            typed = with_key(self.typed, key)
            if len(typed) > self._high:
                self.refuse("ui.most_letters")
            else:
                self.typed = typed
        return None

    def touch_field(self) -> "tuple[Rect, str] | None":
        """As `Keypad.touch_field`."""
        return (0, 0, WIDTH, BAR), "text"

    def touch_type(self, text: str) -> bool:
        text, self._refusal = " ".join(text.split()), ""
        if len(text) > self._high:
            self.refuse("ui.most_letters")
            return False
        self.resume(text)
        self.at = _LATIN.find(OK)
        return True
