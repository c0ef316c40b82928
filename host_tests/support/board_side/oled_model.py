"""An SSD1306, SSD1309 or SH1106 as its data sheet has it. Runs on MicroPython and on CPython."""

ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8D: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1}
ARGUMENTS.update({0xD9: 1, 0xDA: 1, 0xDB: 1})


class Oled:
    idles_high = False

    def __init__(self, driver, needs_reset=False):
        """A module that has a reset pin stays dark until that has been pulsed."""
        self.driver, self.is_sh1106 = driver, driver == "sh1106"
        self.spi_hertz = 4_000_000 if self.is_sh1106 else 10_000_000
        self.bus_bytes = 0
        self.plugged, self.was_reset = True, not needs_reset
        self.power_on()

    def power_on(self):
        self.ram = [bytearray(b"\x55" * 132) for _ in range(8)]  # static
        self.on = self.remapped = self.scans_up = False
        self.pumping = self.driver == "ssd1309"  # whose module has a converter of its own
        self.paged = True
        self.contrast = 0x7F
        self.page = self.column = 0
        self.columns, self.pages = (0, 127), (0, 7)
        self._command = []

    def reset(self):
        self.was_reset = True
        self.power_on()

    def picture(self):
        """As seen with the module's pins at the top, where it is upright if remapped both ways."""
        if not (self.on and self.pumping and self.was_reset):
            return bytes(1024)
        first = 2 if self.is_sh1106 else 0
        pages = [bytes(page[first : first + 128]) for page in self.ram]
        if not self.scans_up:
            pages = [
                bytes([int("".join(reversed("{:08b}".format(b))), 2) for b in p])
                for p in reversed(pages)
            ]
        return b"".join(pages)

    def command(self, byte):
        self._command.append(byte)
        op = self._command[0]
        if len(self._command) <= ARGUMENTS.get(op, 0):
            return
        values, self._command = tuple(self._command[1:]), []
        if op in (0xA0, 0xA1):
            self.remapped = op == 0xA1
        elif op in (0xC0, 0xC8):
            self.scans_up = op == 0xC8
        elif op == {"sh1106": 0xAD, "ssd1306": 0x8D}.get(self.driver):
            self.pumping = values[0] == (0x8B if self.is_sh1106 else 0x14)
        elif op == 0x81:
            self.contrast = values[0]
        elif op in (0xAE, 0xAF):
            self.on = op == 0xAF
        elif op < 0x10:
            self.column = self.column & 0xF0 | op
        elif op < 0x20:
            self.column = self.column & 0x0F | (op & 15) << 4
        elif 0xB0 <= op <= 0xB7:
            self.page = op & 7
        elif self.is_sh1106:
            return
        elif op == 0x20:
            self.paged = values[0] == 2
        elif op == 0x21:
            self.columns, self.column = values, values[0]
        elif op == 0x22:
            self.pages, self.page = values, values[0]

    def data(self, data):
        """The remapping of columns applies as they are written."""
        width = 132 if self.is_sh1106 else 128
        if self.paged:
            assert self.column + len(data) <= width
            if self.remapped:
                self.ram[self.page][self.column : self.column + len(data)] = bytes(data)
                self.column += len(data)
                return
        for byte in data:
            self.ram[self.page][self.column if self.remapped else width - 1 - self.column] = byte
            self.column += 1
            if not self.paged and self.column > self.columns[1]:
                self.column = self.columns[0]
                self.page = self.page + 1 if self.page < self.pages[1] else self.pages[0]

    def spi(self, is_data, data):
        self.bus_bytes += len(data)
        if is_data:
            self.data(data)
        else:
            for byte in data:
                self.command(byte)

    def i2c(self, data):
        if not self.plugged:
            raise OSError(5)
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            self.spi(control & 0x40, data[at + 1 : end])
            self.bus_bytes += 1
            at = end
        self.bus_bytes += 1  # the address
