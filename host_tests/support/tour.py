"""Plays the key scripts that pass every screen. `shot` marks a picture; the manual shows these."""

from support.apps import TOURS
from support.looking import Looking


class Tour(Looking):
    def __init__(self, language):
        self.shots = []
        super().__init__(2, language)

    def shot(self, *buttons):
        self.keys(*buttons)
        self.shots.append(self.port.surface.pages())

    def glimpse(self, button, milliseconds):
        """A screen that passes by itself."""
        self.tap(button)
        self.wait(milliseconds)
        self.shot()
        self.settle()


def toured(name, language):
    tour = Tour(language)
    tour.pictured = {"StoryScreen"}
    TOURS[name](tour)
    return tour
