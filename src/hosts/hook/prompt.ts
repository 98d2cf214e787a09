import { findStatements } from '../../classify/statements.ts';
import type { Message } from '../../core/message.ts';
import { personSaid } from '../../sources/words.ts';
import { engineOf } from '../../workspace/history/engine.ts';
import { turnOf } from '../../workspace/rules/turns.ts';
import { PROMPTS } from '../../workspace/facts/kinds.ts';
import type { Reply } from '../host.ts';
import { takeWaiting } from './context.ts';
import { takeBaseline } from './turn.ts';
import type { Visit } from './visit.ts';

const PROMPTS_KEPT = 10;

/** Of a slash command only the arguments are the person's words. */
const COMMAND_NAME = /^\/[\w:-]+(?=\s|$)/;

export async function onPrompt(visit: Visit): Promise<Reply> {
  const { event } = visit;
  // A subagent's prompt is written by an agent.
  if (event.agent) return {};
  await visit.catchUp();
  const { text } = personSaid([event.prompt]);
  if (text) await keepPrompt(visit, text.replace(COMMAND_NAME, '').trim());
  const baseline = await takeBaseline(visit);
  visit.update(({ refused }) => ({ baseline, ...(text && { refused: [], refusedBefore: refused, known: [] }) }));
  return { context: await takeWaiting(visit) };
}

/** Makes the prompt's rules bind until the transcript shows it. Even one with none ends the permissions of the last turn. */
async function keepPrompt({ workspace, site, host, event }: Visit, text: string): Promise<void> {
  const { store, rulebook } = workspace;
  const { session } = event;
  const message: Message = { id: `prompt ${session}`, agent: host.name, session, time: Date.now(), role: 'user', text };
  const turn = turnOf(message, findStatements(message, engineOf(store, site.project).memory));
  const earlier = (await rulebook.ledgers()).turnsOf(site.project).filter((each) => each.session === session);
  const after = earlier.reduce((latest, { time }) => Math.max(latest, time), 0);
  store.facts(PROMPTS).putNewest(site.project, session, { ...turn, provisional: true, after }, PROMPTS_KEPT);
}
