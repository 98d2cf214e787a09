import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { frameOf, type Message } from '../../core/message.ts';
import { passagesOf, type Said } from '../../distill/passages.ts';
import type { Passage } from '../../distill/types.ts';
import { notesSource, SOURCES } from '../../sources/table.ts';
import type { Store } from '../../store/store.ts';

const NOTES = notesSource([]).name;
const INPUTS = [...SOURCES.map(({ name }) => name), NOTES];
/** Anyone who can commit can write these, so they are read only on request, and then as summaries. */
const IN_REPOSITORY = SOURCES.filter(({ inRepository }) => inRepository).map(({ name }) => name);

export interface Material {
  /** Sessions and notes. */
  units: Passage[][];
  /** Sources that have something for the project, but are not among the inputs. */
  unused: string[];
}

/** What a model may be shown of a project. It was redacted when it was stored. */
export function materialOf(
  store: Store,
  project: string,
  inputs = INPUTS.filter((name) => !IN_REPOSITORY.includes(name)),
): Material {
  const unknown = inputs.find((name) => !INPUTS.includes(name));
  if (unknown !== undefined) {
    throw new HeedError(
      `distill.inputs names "${clip(unknown, 40)}", which is no source. Choose from ${INPUTS.join(', ')}.`,
    );
  }
  const seen = new Set<string>();
  const unused = new Set<string>();
  const sessions = new Map<string, Said[]>();
  for (const { source: input, messages, replies } of store.segments.ofProject(project, 0, ['messages', 'replies'])) {
    if (!inputs.includes(input)) {
      unused.add(input);
      continue;
    }
    for (const message of [...messages, ...replies]) {
      const { id, agent, session, time, text, question } = message;
      const role = roleOf(message, input);
      if (!role || !text.trim() || seen.has(id)) continue;
      seen.add(id);
      const said = sessions.get(session) ?? [];
      sessions.set(session, said);
      said.push({ input, agent, session, message: id, role, time, text, question });
    }
  }
  const units = [...sessions.values()].map((said) => passagesOf(said.sort((a, b) => a.time - b.time)));
  return { units: units.filter((unit) => unit.length > 0), unused: [...unused] };
}

/** Nothing for thoughts, tool calls, and the signals that a program picked from a chunk's messages. */
function roleOf(message: Message, input: string): Said['role'] | undefined {
  if (input === NOTES) return 'summary';
  if (message.origin === 'signals') return undefined;
  if (message.role === 'user') return IN_REPOSITORY.includes(input) ? 'summary' : 'user';
  return frameOf(message) === 'agent_reply' ? 'assistant' : undefined;
}
