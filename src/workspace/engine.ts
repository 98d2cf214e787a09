import { LRUCache } from 'lru-cache';
import { buildMemory, type Memory } from '../classify/memory.ts';
import { findStatements } from '../classify/statements.ts';
import type { Statement } from '../classify/types.ts';
import { shortHash } from '../core/hash.ts';
import { frameOf, type Message } from '../core/message.ts';
import { ENGINE_VERSION } from '../core/package.ts';
import type { Store } from '../store/store.ts';
import { TAUGHT_EXAMPLES } from './fact-kinds.ts';

/** The classifier as one project has taught it. */
export interface Engine {
  name: string;
  memory?: Memory;
}

const UNTAUGHT: Engine = { name: ENGINE_VERSION };
const CHECKBOX = /\[[ xX]\]/;
const SEGMENTS_A_WRITE = 200;
const memories = new LRUCache<string, Memory>({ max: 32 });
/** Forks, resumed sessions and saved prompts repeat their text. */
const classified = new LRUCache<string, { context: string; statements: Statement[] }>({
  max: 4000,
  maxSize: 2_000_000,
  sizeCalculation: (_, text) => text.length + 1,
});

export function engineOf(store: Store, project: string): Engine {
  const examples = store.facts(TAUGHT_EXAMPLES).of(project);
  if (examples.length === 0) return UNTAUGHT;
  const name = `${ENGINE_VERSION}+${shortHash(JSON.stringify(examples))}`;
  const memory = memories.get(name) ?? buildMemory(examples);
  memories.set(name, memory);
  return { name, memory };
}

/** The person's words, and anyone's checklist, since a tick closes their task. The rest is classified on request. */
export function isAlwaysListed(message: Message): boolean {
  return frameOf(message) === 'user_msg' || CHECKBOX.test(message.text);
}

export function statementsOf(message: Message, engine = UNTAUGHT): Statement[] {
  if (message.origin === 'signals') return findStatements(message, engine.memory);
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
        const messages = store.segments.get(id, ['messages'])?.messages ?? [];
        store.segments.setStatements(
          id,
          engine.name,
          messages.map((message) => statementsOf(message, engine)),
        );
      }
    });
  }
}
