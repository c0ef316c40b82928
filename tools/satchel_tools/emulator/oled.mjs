// An SSD1306 on I2C, in page or horizontal addressing.
const OLED_ADDRESS = 0x3c;

/** `watcher` hears of each byte on the bus, and of each that changes the picture. */
export function connectOled(mcu, clock, wiring, watcher) {
  const { sda: SDA, scl: SCL } = wiring;
  const oled = { ram: new Uint8Array(1024), plugged: true, on: false, paged: true, command: [], contrast: 0x7f,
    column: 0, page: 0, columns: [0, 127], pages: [0, 7] };
  const ARGUMENTS = { 0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8d: 1, 0xa8: 1, 0xad: 1, 0xd3: 1,
    0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 };
  function oledCommand(byte) {
    oled.command.push(byte);
    const [op, a, b] = oled.command;
    if (oled.command.length <= (ARGUMENTS[op] ?? 0)) return;
    oled.command = [];
    if (op === 0x20) oled.paged = (a & 3) === 2;
    else if (op === 0x81) oled.contrast = a;
    else if (op === 0x21) [oled.columns, oled.column] = [[a, b], a];
    else if (op === 0x22) [oled.pages, oled.page] = [[a, b], a];
    else if (op === 0xae || op === 0xaf) oled.on = op === 0xaf;
    else if (op < 0x10) oled.column = (oled.column & 0xf0) | op;
    else if (op < 0x20) oled.column = (oled.column & 0x0f) | ((op & 0x0f) << 4);
    else if (op >= 0xb0 && op <= 0xb7) oled.page = op & 7;
  }
  function oledData(byte) {
    const at = oled.page * 128 + oled.column;
    if (oled.ram[at] !== byte) watcher.change();
    oled.ram[at] = byte;
    if (oled.paged) oled.column = (oled.column + 1) & 127;
    else if (++oled.column > oled.columns[1]) {
      oled.column = oled.columns[0];
      if (++oled.page > oled.pages[1]) oled.page = oled.pages[0];
    }
  }
  for (const bus of mcu.i2c) {
    let control = null, finish;
    const alarm = clock.createAlarm(() => finish());
    const afterOneByte = (then) => {
      finish = then;
      alarm.schedule((9e9 * (bus.fsClockHighPeriod + bus.fsClockLowPeriod)) / mcu.clkSys);
    };
    bus.onConnect = (address) => {
      control = null;
      afterOneByte(() => bus.completeConnect(oled.plugged && address === OLED_ADDRESS));
    };
    bus.onWriteByte = (byte) => {
      watcher.byte();
      if (control === null) control = byte;
      else {
        (control & 0x40 ? oledData : oledCommand)(byte);
        if (control & 0x80) control = null;
      }
      afterOneByte(() => bus.completeWrite(true));
    };
  }

  // An empty I2C write (a scan, a probe) is bit-banged.
  const wire = { sda: true, scl: true, bits: -1, address: 0, ack: false };
  function onWire() {
    const sda = mcu.gpio[SDA].value !== 0, scl = mcu.gpio[SCL].value !== 0;
    if (wire.scl && scl && wire.sda !== sda) Object.assign(wire, { bits: sda ? -1 : 0, address: 0, ack: false });
    else if (wire.bits >= 0 && !wire.scl && scl && wire.bits++ < 8) wire.address = (wire.address << 1) | sda;
    else if (wire.scl && !scl) wire.ack = oled.plugged && wire.bits === 8 && wire.address >> 1 === OLED_ADDRESS;
    Object.assign(wire, { sda, scl });
    mcu.gpio[SDA].setInputValue(sda && !wire.ack);
    mcu.gpio[SCL].setInputValue(scl);
  }
  mcu.gpio[SDA].addListener(onWire);
  mcu.gpio[SCL].addListener(onWire);

  const bitsIn = (byte) => (byte ? (byte & 1) + bitsIn(byte >> 1) : 0);
  return {
    isOn: () => oled.on,
    screen: () => oled.ram,
    /** The share of the pixels that are lit, times that of full contrast. */
    light: () => (oled.on ? (oled.ram.reduce((sum, byte) => sum + bitsIn(byte), 0) / 8192) * (oled.contrast / 255) : 0),
    unplug: () => { oled.plugged = false; },
    plug: () => Object.assign(oled, { plugged: true, on: false, paged: true, ram: new Uint8Array(1024) }),
  };
}
