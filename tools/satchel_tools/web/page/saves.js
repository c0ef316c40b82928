// The gadget's records in this browser, as hex by name: the form that a backup has too.
export const KEY = `satchel ${new URL('.', location).pathname}`;

export class Saves {
  constructor(format) {
    this.format = format;
    try {
      this.records = JSON.parse(localStorage.getItem(KEY)) ?? {};
      this.lasting = true;
    } catch {
      this.records = {};
      this.lasting = false;
    }
  }

  /** All at once or not at all. Gives whether it worked. */
  replace(records) {
    try {
      if (this.lasting) localStorage.setItem(KEY, JSON.stringify(records));
    } catch {
      return false;
    }
    this.records = records;
    return true;
  }

  write(name, hex) {
    const records = { ...this.records, [name]: hex };
    if (!hex) delete records[name];
    return this.replace(records);
  }

  download() {
    const { format, version } = this.format;
    const text = JSON.stringify({ format, version, records: this.records }, null, 1);
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    link.download = 'satchel-backup.json';
    link.click();
  }

  /** The records of a backup file, or null if it is none that we can read. */
  async read(file) {
    try {
      if (file.size > 1 << 20) return null;
      const { format, version, records } = JSON.parse(await file.text());
      const name = new RegExp(`^${this.format.name}$`);
      const sound = Object.entries(records).every(
        ([key, hex]) => name.test(key) && typeof hex === 'string' && /^([0-9a-f]{2})*$/i.test(hex));
      return format === this.format.format && version <= this.format.version && sound ? records : null;
    } catch {
      return null;
    }
  }
}
