import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shortHash } from '../../core/hash.ts';
import { ENGINE_VERSION, VERSION } from '../../core/package.ts';
import { readText } from '../../sources/files.ts';
import { fieldsOf, parseJson } from '../../core/json.ts';
import { readTextWithin, stampOf, statOf } from '../disk.ts';
import type { Settings } from './schema.ts';

const DEFAULTS: Settings = {};
const MOST_MEGABYTES = 1;
const MOST_CHECKED_BYTES = 1_000_000;

/** The person's `config.json`, read again when it changes. A checked copy is kept, so that a hook need not load the schema. */
export class SettingsFile {
  readonly path: string;
  readonly #checkedPath: string;
  #held = { stamp: '', settings: DEFAULTS };

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'config.json');
    this.#checkedPath = join(dataFolder, 'config.checked');
  }

  async read(): Promise<Settings> {
    const stamp = stampOf(statOf(this.path));
    if (stamp !== this.#held.stamp) this.#held = { stamp, settings: stamp ? await this.#parse() : DEFAULTS };
    return this.#held.settings;
  }

  /** What hooks do about a broken rule. */
  async enforcement(): Promise<NonNullable<Settings['enforce']>> {
    return (await this.read()).enforce ?? 'stop';
  }

  async #parse(): Promise<Settings> {
    const text = readText(this.path, MOST_MEGABYTES);
    const key = shortHash([VERSION, ENGINE_VERSION, text].join('\n'));
    const checked = fieldsOf(parseJson(readTextWithin(this.#checkedPath, MOST_CHECKED_BYTES) ?? ''));
    // Only Heed writes that file, so its shape is trusted.
    if (checked.key === key) return checked.settings as Settings;
    const settings = (await import('./schema.ts')).parseSettings(text, this.path);
    try {
      writeFileSync(this.#checkedPath, JSON.stringify({ key, settings }), { mode: 0o600 });
    } catch {
      // The next process checks the file again.
    }
    return settings;
  }
}
