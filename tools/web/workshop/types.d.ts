export type Value = string | number | boolean | Value[] | Table;
export type Table = { [key: string]: Value | undefined };
/** Names of keys, and places in lists. */
export type Path = (string | number)[];
export type Kind = 'dungeon' | 'tracker' | 'deck';

/** A pack's keys, as its TOML would parse. */
export type Source = Table & { kind: Kind; id: string };
/** `pictures` are data: URLs by the ids of rooms. They are for print only. */
export type Design = { source: Source; pictures: Record<string, string> };

export type Place = [column: number, row: number];
export type Room = Table & { id: string; at: Place; from?: string; guards?: Record<string, number | string> };
export type Shortcut = { between: [string, string]; opened_by?: string };
export type Dungeon = Source & { rooms: Room[]; shortcuts?: Shortcut[] };

/** On the map: a room by its place in the pack, or a path by its rooms' ids. */
export type Selection = { room: number } | { ends: [string, string] };

// As firmware/satchel/page/forms.py describes the packs' tables.
export type Key = { name: string; field: Field; required: boolean; usual: Value | null };
export type TableField = { type: 'table'; keys: Key[] };
export type MapField = { type: 'map'; key: WordField; each: Field; most: number | null };
export type ListField = { type: 'list'; each: Field; least: number; most: number | null };
export type NumberField = { type: 'number'; low: number; high: number };
export type ChoiceField = { type: 'choice'; values: (string | number)[] };
/** `names` is the sort of thing that it is the name of, such as `room`, or is empty. */
export type WordField = { type: 'word'; names: string };
export type Field =
  | TableField
  | MapField
  | ListField
  | NumberField
  | ChoiceField
  | WordField
  | { type: 'flag' | 'text' | 'art' | 'face' };

export type Forms = {
  tables: Record<Kind, TableField>;
  languages: [code: string, name: string][];
  icons: [name: string, art: string][];
  kinds: [id: string, name: Table][];
  classes: [id: string, name: Table][];
};

/** As firmware/satchel/page/causes.py takes a message apart. */
export type Cause = string | { rooms: string[] } | { name: string; values: Cause[] };
export type Problem = { path: Path; key: string; cause: Cause };
/** A compiled pack: see docs/sharing.md. */
export type Pack = { kind: Kind; id: string; data: { stamp: number }; texts: Record<string, Record<string, string>> };
/** A dungeon `isOpen` while no way through it has been found or ruled out. */
export type Checked = { source: Source; problems: Problem[]; pack: Pack | null; isOpen?: boolean };

/** What every form of the open design is given. */
export type Editing = {
  design: Design;
  forms: Forms;
  problems: Problem[];
  isBilingual: boolean;
  /** While the user is being led to a key, its path. */
  sought: Path | null;
  seek(path: Path): void;
  selection: Selection | null;
  select(selection: Selection | null): void;
  change(design: Design): void;
  /** Undefined takes a key out. */
  set(path: Path, value: Value | undefined): void;
};
