import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOOK_TOOL } from '../../src/hosts/host.ts';
import { type Fields, fieldsOf } from '../../src/core/json.ts';
import { overStdio, using } from '../clients.ts';
import { BANNED, type History } from '../history/transcripts.ts';
import { repeat, Wording } from '../history/wording.ts';
import { inStarts, type Row, type Runs, type Setting, type Table, timed, timeOfStart } from '../measure.ts';
import { runHeed } from '../processes.ts';
import { indexed } from './indexing.ts';

interface HookCase {
  event: string;
  detail?: string;
  fields(history: History, wording: Wording): Fields;
  isRight(reply: Fields): boolean;
}

/** The server judges tool calls alone. Hosts send the other events to the command. */
const IN_SERVER = 'PreToolUse';
const BANNED_IMPORT = `import client from '${BANNED}';`;
const WRITTEN_BY_SHELL = 'src/written.ts';

const outputIn = (reply: Fields): Fields => fieldsOf(reply.hookSpecificOutput);
const givesDigest = (reply: Fields): boolean => String(outputIn(reply).additionalContext).includes(BANNED);
const isSilent = (reply: Fields): boolean => Object.keys(reply).length === 0;
const refuses = (reply: Fields): boolean =>
  outputIn(reply).permissionDecision === 'deny' && String(outputIn(reply).permissionDecisionReason).includes(BANNED);

function refusedWrite(lines: number): HookCase {
  return {
    event: 'PreToolUse',
    detail: `refuses a file of ${lines} lines`,
    fields: ({ cwd }, wording) => ({
      tool_name: 'Write',
      tool_input: {
        file_path: join(cwd, 'src', `${wording.hex(7)}.ts`),
        content: [...repeat(lines - 1, () => wording.codeLine()), BANNED_IMPORT].join('\n'),
      },
    }),
    isRight: refuses,
  };
}

const CASES: HookCase[] = [
  {
    event: 'SessionStart',
    fields: (_, wording) => ({ source: 'startup', session_id: wording.uuid(), transcript_path: '' }),
    isRight: givesDigest,
  },
  { event: 'SessionStart', detail: 'after compaction', fields: () => ({ source: 'compact' }), isRight: givesDigest },
  { event: 'SubagentStart', fields: (_, wording) => ({ agent_id: wording.hex(7) }), isRight: givesDigest },
  {
    event: 'UserPromptSubmit',
    fields({ live }, wording) {
      const prompt = `Why is the ${wording.noun()} ${wording.noun()} slow since ${wording.hex(7)}?`;
      // The hook has a grown transcript to catch up with, as it does in a session.
      live.say(prompt);
      return { prompt };
    },
    isRight: isSilent,
  },
  {
    event: 'PreToolUse',
    detail: 'allows a command',
    fields: (_, wording) => ({ tool_name: 'Bash', tool_input: { command: `wc -l ${wording.file()}` } }),
    isRight: isSilent,
  },
  refusedWrite(40),
  refusedWrite(4000),
  {
    event: 'Stop',
    detail: 'finds a breach in the tree',
    fields({ cwd }, wording) {
      writeFileSync(join(cwd, WRITTEN_BY_SHELL), `import k${wording.hex(7)} from '${BANNED}';\n`);
      return { stop_hook_active: false };
    },
    isRight: ({ decision, reason }) => decision === 'block' && String(reason).includes(BANNED),
  },
];

export async function hooks({ small, large }: Setting): Promise<Table> {
  const histories = [await indexed(small()), await indexed(large())];
  const wording = new Wording(7);
  const start = await timeOfStart();
  const rows = CASES.map(({ event, detail }): Row => [detail ? `${event}, ${detail}` : event]);

  for (const history of histories) {
    const { cwd, live } = history;
    const time = async (hook: HookCase, runs: Runs, work: (payload: Fields) => Promise<Fields>): Promise<number> => {
      const common = { hook_event_name: hook.event, session_id: live.id, transcript_path: live.file, cwd };
      const prepare = (): Fields => ({ ...common, ...hook.fields(history, wording) });
      return (await timed(runs, { name: hook.event, prepare, work, isRight: (reply) => hook.isRight(reply) })) / start;
    };
    const asCommand = async (payload: Fields): Promise<Fields> =>
      fieldsOf(JSON.parse((await runHeed(history, ['hook', 'claude-code'], JSON.stringify(payload))) || '{}'));
    for (const [index, hook] of CASES.entries()) {
      rows[index]?.push(await time(hook, { runs: 5, enoughMs: 600 }, asCommand));
    }
    rmSync(join(cwd, WRITTEN_BY_SHELL));

    await using(overStdio(history), async (connection) => {
      const inServer = (payload: Fields): Promise<Fields> =>
        connection.call(HOOK_TOOL, { host: 'claude-code', ...payload });
      for (const [index, hook] of CASES.entries()) {
        const runs = { runs: 21, warmUps: 3, enoughMs: 400 };
        rows[index]?.push(hook.event === IN_SERVER ? await time(hook, runs, inServer) : null);
      }
    });
  }
  const columns = histories.flatMap(({ name }) => [`command, ${name}`, `in the server, ${name}`]);
  return { title: inStarts('hook', start), columns, rows };
}
