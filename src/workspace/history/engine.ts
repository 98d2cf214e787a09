import { LRUCache } from 'lru-cache';
import { buildMemory, type ExampleMemory } from '../../classify/memory.ts';
import { findStatements } from '../../classify/statements.ts';
import type { Statement } from '../../classify/types.ts';
import { shortHash } from '../../core/hash.ts';
import { frameOf, type Message } from '../../core/message.ts';
import { ENGINE_VERSION } from '../../core/package.ts';
import type { SegmentWith } from '../../store/segments.ts';
import type { Store } from '../../store/store.ts';
import { TAUGHT_EXAMPLES } from '../facts/kinds.ts';

/** The classifier as one project has taught it. */
export interface Engine {
  name: string;
  memory?: ExampleMemory;
  /** Its names before each of its examples was taught. */
  formerNames: string[];
}

const UNTAUGHT: Engine = { name: ENGINE_VERSION, formerNames: [] };
const CHECKBOX = /\[[ xX]\]/;
const SEGMENTS_A_WRITE = 200;
const memories = new LRUCache<string, ExampleMemory>({ max: 32 });
/** Forks, resumed sessions and saved prompts repeat their text. */
const classified = new LRUCache<string, { context: string; statements: Statement[] }>({
  max: 4000,
  maxSize: 2_000_000,
  sizeCalculation: (_, text) => text.length + 1,
});

export function engineOf(store: Store, project: string): Engine {
  const examples = store.facts(TAUGHT_EXAMPLES).of(project);
  if (examples.length === 0) return UNTAUGHT;
  const formerNames: string[] = [];
  let { name } = UNTAUGHT;
  for (const example of examples) {
    formerNames.push(name);
    name = shortHash(name + JSON.stringify(example));
  }
  const memory = memories.get(name) ?? buildMemory(examples);
  memories.set(name, memory);
  return { name, memory, formerNames };
}

/** The person's words, and anyone's checklist, since a tick closes their task. The rest is classified on request. */
export function isAlwaysListed(message: Message): boolean {
  return frameOf(message) === 'user_msg' || CHECKBOX.test(message.text);
}

/** `mayRepeat` is for transcripts. Elsewhere, looking for a repeat costs more than it saves. */
export function statementsOf(message: Message, engine = UNTAUGHT, mayRepeat = false): Statement[] {
  if (!mayRepeat) return findStatements(message, engine.memory);
  const context = engine.name + message.role;
  const held = classified.get(message.text);
  if (held?.context === context) return held.statements;
  const statements = findStatements(message, engine.memory);
  classified.set(message.text, { context, statements });
  return statements;
}

/** Brings a project's segments after `after` up to the present engine. */
export function classifyOutdated(store: Store, project: string, engine: Engine, after: number): void {
  const outdated = store.segments.outdated(project, engine.name, after);
  while (outdated.length > 0) {
    store.database.write(() => {
      for (const id of outdated.splice(0, SEGMENTS_A_WRITE)) {
        const segment = store.segments.get(id, ['messages', 'statements']);
        if (segment) store.segments.setStatements(id, engine.name, revised(segment, engine));
      }
    });
  }
}

/** Nothing if they stand as they are. New examples can change only the few messages that resemble one. */
function revised(segment: SegmentWith<'messages' | 'statements'>, engine: Engine): Statement[][] | undefined {
  if (!engine.formerNames.includes(segment.engine))
    return segment.messages.map((message) => statementsOf(message, engine));
  const statements = segment.messages.map((message, index) =>
    engine.memory?.mayRecall(message.text) ? statementsOf(message, engine) : (segment.statements[index] ?? []),
  );
  return JSON.stringify(statements) === JSON.stringify(segment.statements) ? undefined : statements;
}
