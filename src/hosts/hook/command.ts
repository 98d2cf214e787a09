import { writeSync } from 'node:fs';
import { messageOf } from '../../core/error.ts';
import { type Fields, fieldsOf, parseJson } from '../../core/json.ts';
import { currentEnvironment } from '../../workspace/environment.ts';
import { cursor } from '../cursor.ts';
import { HOST_NAMES, hostNamed } from '../table.ts';
import { Responder } from './responder.ts';

const MOST_PAYLOAD_BYTES = 32_000_000;
const STDIN_PATIENCE_MS = 1500;
const CLOSING_BRACE = 0x7d;
const [STDOUT, STDERR] = [1, 2];

/** `heed hook HOST`. It exits with 0 whatever happens, since hosts read other statuses as a fault or a refusal. */
export async function runHook(name: string | undefined): Promise<never> {
  try {
    const host = hostNamed(name);
    if (!host) throw new Error(`name a host after \`hook\`: ${HOST_NAMES.join(', ')}`);
    const payload = await readPayload();
    const event = host.read(payload);
    const output = event && (await new Responder(currentEnvironment()).answer(host, event));
    // Cursor can take empty output for a refusal, even from a hook that it runs on Claude Code's behalf.
    if (output || host === cursor || 'cursor_version' in payload) writeSync(STDOUT, `${output || '{}'}\n`);
  } catch (error) {
    writeSync(STDERR, `heed: ${messageOf(error)}\n`);
  } finally {
    process.exit(0);
  }
}

/** Has no fields unless stdin gives a whole JSON object in time. It need not be closed. */
function readPayload(): Promise<Fields> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const parsed = (): unknown => parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
    const finish = (): void => resolve(fieldsOf(parsed()));
    setTimeout(finish, STDIN_PATIENCE_MS);
    process.stdin.on('end', finish).on('error', finish);
    process.stdin.on('data', (chunk: Buffer) => {
      size += chunk.length;
      // The rest is still read, so that the host's write does not fail.
      if (size > MOST_PAYLOAD_BYTES) return void (chunks.length = 0);
      chunks.push(chunk);
      const payload = chunks.length === 1 && chunk.subarray(-3).includes(CLOSING_BRACE) && parsed();
      if (payload) resolve(fieldsOf(payload));
    });
  });
}
