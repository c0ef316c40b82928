"""Keeps every released name importable from its old place, on CPython. Boards never load this."""

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

# Modules that moved: from, to.
MODULES = {
    "satchel.apps.home": "satchel.shell.home",
    "satchel.apps.kit": "satchel.shell.kit",
    "satchel.apps.mode": "satchel.shell.mode",
    "satchel.apps.modules": "satchel.shell.loader",
    "satchel.apps.navigator": "satchel.shell.navigator",
    "satchel.apps.options": "satchel.shell.options",
    "satchel.apps.routes": "satchel.shell.routes",
    "satchel.apps.squire.abilities": "satchel.apps.squire.views.abilities",
    "satchel.apps.squire.bag_mode": "satchel.apps.squire.bag.mode",
    "satchel.apps.squire.bag_view": "satchel.apps.squire.views.bag_view",
    "satchel.apps.squire.check": "satchel.apps.squire.views.check",
    "satchel.apps.squire.deck_mode": "satchel.apps.squire.deck.mode",
    "satchel.apps.squire.draft": "satchel.apps.squire.editor.draft",
    "satchel.apps.squire.finder": "satchel.apps.squire.views.finder",
    "satchel.apps.squire.game_mode": "satchel.apps.squire.game.mode",
    "satchel.apps.squire.game_save": "satchel.apps.squire.game.save",
    "satchel.apps.squire.game_setup": "satchel.apps.squire.game.setup",
    "satchel.apps.squire.keeper_mode": "satchel.apps.squire.keeper.mode",
    "satchel.apps.squire.keeper_save": "satchel.apps.squire.keeper_record",
    "satchel.apps.squire.keeper_setup": "satchel.apps.squire.keeper.setup",
    "satchel.apps.squire.kind_form": "satchel.apps.squire.editor.kind_form",
    "satchel.apps.squire.look": "satchel.apps.squire.views.look",
    "satchel.apps.squire.mending": "satchel.apps.squire.editor.mending",
    "satchel.apps.squire.menu": "satchel.apps.squire.mode",
    "satchel.apps.squire.placing": "satchel.apps.squire.editor.placing",
    "satchel.apps.squire.results": "satchel.apps.squire.views.results",
    "satchel.apps.squire.rival": "satchel.apps.squire.game.rival",
    "satchel.apps.squire.saving": "satchel.apps.squire.codec",
    "satchel.apps.squire.score_screen": "satchel.apps.squire.views.score_screen",
    "satchel.apps.squire.squire_form": "satchel.apps.squire.editor.squire_form",
    "satchel.apps.squire.story": "satchel.apps.squire.game.story",
    "satchel.apps.squire.summary": "satchel.apps.squire.views.summary",
    "satchel.apps.squire.teach_card": "satchel.apps.squire.editor.teach_card",
    "satchel.apps.squire.typewriter": "satchel.apps.squire.editor.typewriter",
    "satchel.apps.table": "satchel.shell.table",
    "satchel.apps.trouble": "satchel.shell.trouble",
}

# Names that left a module: by the module as it is called now, where each is defined now.
NAMES = {
    "satchel.apps.dungeon.browse": {"hint": "satchel.apps.dungeon.hints.hint"},
    "satchel.apps.dungeon.turn": {"KeepScreen": "satchel.apps.dungeon.keeping.KeepScreen"},
    "satchel.rules.dungeon.game": {
        name: f"satchel.rules.dungeon.play.{name}" for name in ("outcome", "wins_fight")
    },
    "satchel.apps.squire.keeper.mode": {
        "KeeperScreen": "satchel.apps.squire.keeper.screen.KeeperScreen"
    },
    "satchel.apps.squire.game.story": {
        name: f"satchel.apps.squire.game.story_view.{name}"
        for name in ("STORY_LINES", "STORY_WIDTH")
    },
    "satchel.apps.squire.game.rival": {"Shown": "satchel.apps.squire.game.shown.Shown"},
    "satchel.apps.squire.editor.mending": {
        name: f"satchel.apps.squire.editor.rework.{name}" for name in ("Rework", "Trace", "Carry")
    },
    "satchel.ports.circuitpython.frame": {"copy": f"{__name__}.copy"},
    "satchel.ports.oled": {
        name: f"satchel.ports.controllers.{name}" for name in ("describe", "first_column", "setup")
    },
    "satchel.apps.squire.bag.mode": {"BagDesk": "satchel.apps.squire.scorer.desk.BagDesk"},
    "satchel.apps.squire.library": {
        name: f"satchel.apps.squire.catalogue.{name}" for name in ("NAME_WIDTH", "CLASS_ICONS")
    },
    "satchel.apps.squire.views.abilities": {
        "HeroMenu": "satchel.apps.squire.editor.heroes.HeroMenu"
    },
    "satchel.gadget": {
        name: f"satchel.shell.light.{name}"
        for name in ("DIM", "BRIGHT", "DIM_AFTER_MS", "OFF_AFTER_MS")
    },
    "satchel.shell.routes": {"ROUTES": f"{__name__}.ROUTES"},
    "satchel_tools.cli.boards": {
        name: f"satchel_tools.cli.emulator.{name}" for name in ("emulate", "bench")
    },
    "satchel_tools.cli.play": {
        "sim": "satchel_tools.cli.simulator.sim",
        "web": "satchel_tools.cli.browser.web",
    },
}

# What nothing in Satchel uses any more.
ROUTES = {
    "home": ("home", "home"),
    "squire": ("squire.menu", "home"),
    **{app: (f"{app}.mode", "home") for app in ("dice", "dungeon", "settings")},
    **{mode: (f"squire.{mode}_mode", "squire") for mode in ("bag", "keeper", "game", "deck")},
}


def copy(target: object, source: object, rect: tuple[int, int, int, int]) -> None:
    frame = importlib.import_module("satchel.ports.circuitpython.frame")
    left, top, right, bottom = frame._clipped(*rect)
    if left < right and top < bottom:
        frame.bitmaptools.blit(target, source, top, left, x1=top, y1=left, x2=bottom, y2=right)


class _Alias(Loader):
    """The old name gives the very module that the new name does."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MODULES[module.__name__])


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)

        def old_name(name: str) -> object:
            if name not in NAMES[self.name]:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            home, _, name = NAMES[self.name][name].rpartition(".")
            return getattr(importlib.import_module(home), name)

        vars(module)["__getattr__"] = old_name


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Alias())
        spec = PathFinder.find_spec(name, path) if name in NAMES else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
