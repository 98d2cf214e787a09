import { expect, test } from 'vitest';
import { scratchHome } from '../test/support/home.ts';
import { claude } from './support/claude.ts';

test('Claude Code follows the scripted model', async () => {
  const { results } = await claude(scratchHome(), 'Say hello', [{ tool: 'Bash', input: { command: 'echo hello' } }]);
  expect(results).toEqual(['hello']);
});
