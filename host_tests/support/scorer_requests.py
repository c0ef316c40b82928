"""Asks the touch scorer's half in the firmware, with no browser."""

import json

from satchel.page.requests import answer
from satchel.shell.verify import MemoryStorage
from satchel_tools.sim.stock_kit import stock_kit
from support.thumb import strokes_for

SWORD, SCROLL, COIN, RING, SKULL = 2, 6, 9, 10, 17


class Page:
    """Each request gets a new kit, as after a reload."""

    def __init__(self, storage=None):
        self.storage = storage or MemoryStorage()

    def reply(self, *request):
        return json.loads(answer(stock_kit(self.storage), json.dumps(request)))

    def own(self, *request):
        return self.reply("own", *request)["result"]

    def ask(self, *request):
        return self.reply("scorer", *request)["result"]

    def refusal(self, *request):
        before = dict(self.storage.records)
        refused = self.reply(*request)["refused"]
        assert self.storage.records == before
        return refused

    def paint(self, seat, items):
        for item in items:
            for cells in strokes_for(item.cells):
                self.ask("paint", seat, item.kind.number, cells)
        return self.ask("look", seat)


def drawn(view):
    return [
        (item["kind"]["name"], [tuple(cell) for cell in item["cells"]]) for item in view["items"]
    ]
