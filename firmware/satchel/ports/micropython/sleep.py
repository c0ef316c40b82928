"""Waits for a button, on as little current as the chip and the interpreter allow."""

import sys
from time import sleep_ms

import machine

from satchel.ports.micropython.contacts import ticks_ms
from satchel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from satchel.ports.micropython.contacts import Contacts
    from satchel.ports.micropython.usb import Usb

_NAP_MS = 2
_SHORTEST_SLEEP_MS = 5
_POLL_MS = 20  # shorter than any press
_USB_POLL_MS = 200


class Sleeper:
    def __init__(self, contacts: "Contacts", usb: "Usb", pin_wakes: bool) -> None:
        self._contacts = contacts
        self._usb = usb
        self._pin_wakes = pin_wakes
        # Before 1.24, machine.idle() waits for an interrupt that may never come.
        self._can_idle = sys.implementation.version >= (1, 24)

    def idle(self, milliseconds: int) -> None:
        """With the clocks running. Returns early when a button moves."""
        contacts, read = self._contacts, self._contacts.read
        idle, nap = (machine.idle, min(_NAP_MS, milliseconds - 1)) if self._can_idle else (int, 1)
        # USB ends an idle every millisecond, and coming round that often costs 4% CPU.
        for _ in range(milliseconds // (_NAP_MS + 1) + 1):
            idle()
            if contacts.written != read:
                return
            sleep_ms(nap)

    def sleep(self, milliseconds: int) -> None:
        """With the clocks stopped, unless USB needs them. May return early."""
        contacts = self._contacts
        if milliseconds < _SHORTEST_SLEEP_MS or self._usb.needs_clock():
            self.idle(min(milliseconds, _USB_POLL_MS))
            return
        start = ticks_ms()
        if contacts.written == contacts.read:  # as late as can be: a noted edge wakes nothing
            # A pin can end it only if it has a timeout.
            machine.lightsleep(milliseconds if self._pin_wakes else min(milliseconds, _POLL_MS))
        if contacts.written == contacts.read:
            contacts.poll()
            if since(ticks_ms(), start) < _SHORTEST_SLEEP_MS - 1:  # some versions return at once
                self.idle(min(milliseconds, _POLL_MS))
