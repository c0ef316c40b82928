// What satchel_tools/web/site.py writes into build.js.
export const TEXTS: Record<string, Record<string, Record<string, string>>>;
export const BACKUP: { format: string; version: number; name: string; largest: number };
export const PACKS: {
  magic: string;
  version: number;
  packed: number;
  unpacked: number;
  fragment: string;
  longestLink: number;
  font: string;
  status: string;
  kinds: string[];
  idLetters: number;
  dungeonPlayers: number;
  watched: boolean;
};
export const BOARDS: {
  builds: string;
  version: string;
  vendors: number[];
  machines: Record<string, string>;
  modules: Record<string, { name: string; chip: string; download: string }>;
  profiles: Record<string, { hat: string; driver: string; bus: string; offeredOn: string[] }>;
};
export const HOLD_MS: number;
export const SETTLE_MS: number;
export const SIZES: Record<string, number>;
export const VERSION: string;
