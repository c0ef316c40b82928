"""Stands in for `machine`, with a display and buttons wired as the profile says."""

import sys

import satchel_board as board
from oled_model import Oled

oled = Oled(board.DISPLAY["driver"])
address = 0x3C
levels, handlers, changes, tones = {}, {}, {}, []
mem32 = {0x50110000: 0}
naps = []


def on_idle():
    pass


def idle():
    on_idle()


def lightsleep(milliseconds):
    naps.append(milliseconds)
    on_idle()


def contact(button, down):
    pin = board.BUTTONS[button]
    levels[pin] = int(not down)
    if handlers.get(pin):
        handlers[pin](Pin(pin))


class Pin:
    IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8

    def __init__(self, number, mode=None, pull=None, value=None):
        self.number = number
        if value is not None or number not in levels:
            levels[number] = int(bool(pull)) if value is None else value

    def value(self, level=None):
        if level is not None:
            changes[self.number] = changes.get(self.number, 0) + (levels[self.number] != level)
            levels[self.number] = int(level)
        return levels[self.number]

    def irq(self, handler, trigger=0, hard=False):
        handlers[self.number] = handler


class I2C:
    def __init__(self, number, sda, scl, freq):
        assert (number, freq) == (sda.number // 2 % 2, 400_000)

    def writeto(self, to, data):
        assert len(data) * 9 < 400_000 * 0.05, "the rp2 port gives up after 50 ms"
        if to != address:
            raise OSError(5)
        oled.i2c(data)


class SPI:
    def __init__(self, number, baudrate, sck, mosi, miso):
        assert number == sck.number // 8 % 2

    def write(self, data):
        if not levels[board.DISPLAY["cs"]]:
            oled.spi(levels[board.DISPLAY["dc"]], data)


class PWM:
    def __init__(self, pin):
        self.hertz = 0

    def freq(self, hertz):
        self.hertz = hertz

    def duty_u16(self, duty):
        tones[:] = tones[-20:] + [self.hertz if duty else 0]


class ADC:
    def __init__(self, pin):
        pass

    def read_u16(self):
        return 25_155  # 3.8 V


sys.modules["machine"] = sys.modules["fake_machine"]
