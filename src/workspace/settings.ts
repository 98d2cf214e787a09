import { join } from 'node:path';
import { readText, stampOf, statOf } from './disk.ts';
import type { Settings } from './settings-schema.ts';

const DEFAULTS: Settings = {};

/** The person's `config.json`, read again when it changes. The schema loads only if there is such a file. */
export class SettingsFile {
  readonly path: string;
  #held = { stamp: '', settings: DEFAULTS };

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'config.json');
  }

  async read(): Promise<Settings> {
    const stamp = stampOf(statOf(this.path));
    if (stamp !== this.#held.stamp) this.#held = { stamp, settings: stamp ? await this.#parse() : DEFAULTS };
    return this.#held.settings;
  }

  async #parse(): Promise<Settings> {
    const { parseSettings } = await import('./settings-schema.ts');
    return parseSettings(readText(this.path), this.path);
  }
}
