// An ST7789 on SPI, with 16-bit colour. Its memory is kept as the driver addresses it.
const WIDTH = 320, HEIGHT = 240;
const CLOCKS_A_BYTE = 9.5; // the chip's SPI pauses between bytes

/** `watcher` hears of each byte on the bus, and of each that changes the picture. */
export function connectLcd(mcu, clock, wiring, watcher) {
  const ram = new Uint8Array(WIDTH * HEIGHT).fill(1), spans = {};
  let op, values = [], x, y, on = false, awake = false;

  function pixel(colour) {
    if (ram[y * WIDTH + x] !== colour) watcher.change();
    ram[y * WIDTH + x] = colour;
    if (++x > spans[0x2a][1]) [x, y] = [spans[0x2a][0], y + 1];
  }
  function take(byte) {
    if (mcu.gpio[wiring.dc].value === 0) {
      [op, values] = [byte, []];
      if (op === 0x2c) [x, y] = [spans[0x2a][0], spans[0x2b][0]];
      else if (op === 0x10 || op === 0x11) awake = op === 0x11;
      else if (op === 0x28 || op === 0x29) on = op === 0x29;
    } else if (values.push(byte) === 2 && op === 0x2c) {
      pixel(Number(values[0] === 0xff && values[1] === 0xff));
      values = [];
    } else if (values.length === 4) spans[op] = [(values[0] << 8) | values[1], (values[2] << 8) | values[3]];
  }

  const bus = mcu.spi[wiring.id], done = clock.createAlarm(() => bus.completeTransmit(0));
  bus.onTransmit = (byte) => {
    watcher.byte();
    take(byte);
    done.schedule((CLOCKS_A_BYTE * 1e9) / bus.clockFrequency);
  };

  /** The 128 x 64 picture, read back from the middle of the panel. */
  function screen() {
    const scale = Math.floor(Math.min(wiring.width / 16, wiring.height / 8)), pages = new Uint8Array(1024);
    const left = (wiring.x_offset ?? 0) + ((wiring.width - 16 * scale) >> 1);
    const top = (wiring.y_offset ?? 0) + ((wiring.height - 8 * scale) >> 1);
    const stretched = (at) => Math.ceil((at * scale) / 8);
    for (let row = 0; row < 64; row++) {
      for (let column = 0; column < 128; column++) {
        pages[(row >> 3) * 128 + column] |= ram[(top + stretched(row)) * WIDTH + left + stretched(column)] << (row & 7);
      }
    }
    return pages;
  }
  return { isOn: () => on && awake, screen, light: () => 0, plug() {}, unplug() {} };
}
