import fs from 'node:fs';
import path from 'node:path';
import { scriptedModel, sentTo } from './model.ts';
import { CODEX, run } from './programs.ts';

/** One turn of the real `codex exec` in the scratch home's project. With `resume`, it goes on with that session. */
export async function codex(home, prompt, steps = [], { resume, settings = [] } = {}) {
  const model = await scriptedModel(steps);
  const TMPDIR = path.join(home.folder, 'tmp');
  fs.mkdirSync(TMPDIR, { recursive: true });
  const provider = `model_providers.scripted={name="scripted",base_url="${model.url}/v1",wire_api="responses"}`;
  const config = [
    'model="gpt-5.5"',
    'model_provider="scripted"',
    provider,
    'sandbox_mode="danger-full-access"',
    ...settings,
  ];
  // A person trusts hooks in Codex's terminal UI. This flag is its way for automation, and the only hooks here are Heed's.
  const args = ['exec', '--json', '--dangerously-bypass-hook-trust', ...config.flatMap((setting) => ['-c', setting])];
  const { status, stdout, stderr } = await run(CODEX, [...args, ...(resume ? ['resume', resume] : []), prompt], {
    cwd: home.project,
    env: { ...home.env, TMPDIR, LANG: 'C.UTF-8' },
  });
  if (status !== 0) throw new Error(`Codex exited with ${status}: ${stdout}${stderr}`);
  return { ...sentTo(model), stdout, stderr, session: JSON.parse(stdout.split('\n', 1)[0]).thread_id };
}
