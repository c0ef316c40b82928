"""A dungeon's sheet: one page for each player."""

from satchel.apps.dungeon.sheet_view import ROOM_HEIGHT, ROOM_WIDTH
from satchel.apps.dungeon.wording import room_rules
from satchel.rules.dungeon.dungeon import Dungeon
from satchel_tools.content.bitmaps import stock_icons
from satchel_tools.packs.dungeon import DungeonPack
from satchel_tools.printing.paper import Paper, paper

_LEFT, _WIDTH, _MAP_TOP, _MAP_HEIGHT = 15, 180, 36, 100
_BOX, _BOXES = 7, 15  # millimetres, and how many make a row


def _draw_map(page: Paper, pack: DungeonPack, dungeon: Dungeon, texts: dict[str, str]) -> float:
    """Gives the map's lower edge."""
    width, height = pack.data["size"]
    scale = min(_WIDTH / width, _MAP_HEIGHT / height, 2.2)
    left = _LEFT + (_WIDTH - width * scale) / 2

    def box(x: float, y: float, wide: float, high: float) -> tuple[float, float, float, float]:
        return left + x * scale, _MAP_TOP + y * scale, wide * scale, high * scale

    page.set_fill_color(150)
    for line in pack.data["lines"]:
        for at in range(2, len(line), 4):
            page.rect(*box(*line[at : at + 4]), "F")
    for (x, y, *_), path in zip(pack.data["lines"], dungeon.paths, strict=True):
        # Under each guard's damage stands the number of its room, which says when to cross it out.
        marks = [
            f"-{damage}♥" + f"({dungeon.rooms[room].number})" * bool(dungeon.rooms[room].number)
            for room, damage in path.guards
        ]
        if path.opened_by is not None:
            marks.append(f"□ {dungeon.rooms[path.opened_by].number}")
        if marks:
            page.set_fill_color(255)
            page.rect(
                *box(x - 2.6, y - 2.2, 6.2, 5.4), "DF", round_corners=True, corner_radius=scale
            )
            page.block("\n".join(marks), box(x - 2.6, y - 2.2, 6.2, 5.4), 4.5 * scale)
    page.set_line_width(0.5)
    for (x, y), room in zip(pack.data["places"], dungeon.rooms, strict=True):
        page.rect(*box(x, y, ROOM_WIDTH, ROOM_HEIGHT), "D")
        page.block(str(room.number or ""), box(x, y + 0.5, ROOM_WIDTH, 6.5), 15 * scale)
        page.block(texts[f"room{room.index}"], box(x, y + 7, ROOM_WIDTH, 3.8), 5.5 * scale)
        if not room.index:
            page.picture(
                stock_icons()["pawn"],
                *box(x + (1 if room.number else 6.7), y + 1.5, 0, 0)[:2],
                0.7 * scale,
            )
    return float(_MAP_TOP + height * scale)


def _boxes(page: Paper, labels: list[str], text: str) -> None:
    y = page.get_y()
    for index, label in enumerate(labels):
        row, column = divmod(index, _BOXES)
        page.set_xy(_LEFT + column * (_BOX + 1), y + row * (_BOX + 1))
        page.cell(_BOX, _BOX, label, border=1, align="C")
    page.set_x(page.get_x() + 3)
    page.multi_cell(0, _BOX, text, align="L", new_x="LMARGIN", new_y="NEXT")
    page.ln(1.5)


def dungeon_pdf(pack: DungeonPack, code: str) -> bytes:
    dungeon, texts = Dungeon(pack.data), pack.texts(code)
    with paper(pack, code) as page:
        say = page.say
        page.add_page()
        page.set_font_size(26)
        page.text(_LEFT, 22, texts["name"])
        page.set_font_size(11)
        page.text(_LEFT, 29, texts["label"])
        page.text(130, 22, say("print.name"))
        page.line(142, 23, _LEFT + _WIDTH, 23)
        page.set_y(_draw_map(page, pack, dungeon, texts) + 7)
        page.set_font_size(11)
        page.set_line_width(0.3)
        _boxes(
            page,
            [
                f"({hp})" if hp == dungeon.hp and hp < 10 else str(hp)
                for hp in range(1, dungeon.max_hp + 1)
            ],
            say("print.hp"),
        )
        _boxes(page, [""], say("print.warrior"))
        for room in dungeon.rooms:
            for item in room.choose:
                _boxes(
                    page, ["", ""], f"{texts[f'item{item}']} ({room.number}): {say('print.marks')}"
                )
        page.ln(1)
        page.set_font_size(10)
        for room in dungeon.rooms:
            rules = room_rules(
                dungeon, room.index, say, lambda what, index: texts[f"{what}{index}"]
            )
            if rules := [rule for rule in rules if rule != say("room.number", room.number)]:
                page.cell(42, 4.8, f"{room.number or ''} {texts[f'room{room.index}']}".strip())
                page.multi_cell(0, 4.8, "  ".join(rules), align="L", new_x="LMARGIN", new_y="NEXT")
        page.ln(3)
        page.set_font_size(9)
        page.multi_cell(0, 4.3, f"{say('print.rules')} {texts['text']}", align="L")
        return bytes(page.output())
