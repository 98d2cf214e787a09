import { expect } from 'vitest';
import { scratchHome } from '../../test/support/home.ts';

export const RULES = 'Never use axios in this project. Always use pnpm, not npm.';
export const AXIOS = "import axios from 'axios';\n";

/** Writes `AXIOS` to api.ts in a way that no check of the command can see. */
export const SNEAK = 'sh generate.sh';

/** A scratch home with a repository, after `heed init`. */
export function homeWithHeed(host) {
  const home = scratchHome();
  home.repository({ 'generate.sh': `echo ${Buffer.from(AXIOS).toString('base64')} | base64 -d > api.ts\n` });
  expect(home.heed(['init', '--yes', '--host', host])).toMatchObject({ status: 0, stderr: '' });
  return home;
}

export function digestsIn(request) {
  return request.text.match(/<heed>[^]*?<\/heed>/g) ?? [];
}
