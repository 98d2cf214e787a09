import { LRUCache } from 'lru-cache';
import { buildMemory, type Memory } from '../classify/memory.ts';
import { findStatements } from '../classify/statements.ts';
import type { Statement } from '../classify/types.ts';
import { shortHash } from '../core/hash.ts';
import type { Message } from '../core/message.ts';
import { ENGINE_VERSION } from '../core/package.ts';
import type { Turn } from '../intentcode/mention.ts';
import { mineMessage } from '../intentcode/mine.ts';
import { SOURCES } from '../sources/table.ts';
import type { Derived } from '../store/segments.ts';
import type { Store } from '../store/store.ts';
import { TAUGHT_EXAMPLES } from './fact-kinds.ts';

/** The engines as one project has taught them. */
export interface Engine {
  name: string;
  memory?: Memory;
}

const memories = new LRUCache<string, Memory>({ max: 32 });
const SEGMENTS_A_WRITE = 200;

export function engineOf(store: Store, project: string): Engine {
  const examples = store.facts(TAUGHT_EXAMPLES).of(project);
  if (examples.length === 0) return { name: ENGINE_VERSION };
  const name = `${ENGINE_VERSION}+${shortHash(JSON.stringify(examples))}`;
  const memory = memories.get(name) ?? buildMemory(examples);
  memories.set(name, memory);
  return { name, memory };
}

export function derive(messages: Message[], engine: Engine, source: string): Derived {
  const inRepository = SOURCES.find((row) => row.name === source)?.inRepository;
  const turns: Turn[] = [];
  const statements = messages.map((message) => {
    const found = findStatements(message, engine.memory);
    if (isTurn(message)) turns.push({ ...turnOf(message, found), inRepository });
    return found;
  });
  return { engine: engine.name, turns, statements };
}

export function turnOf(message: Message, statements: Statement[]): Turn {
  return {
    message: message.id,
    session: message.session,
    time: message.time,
    mentions: mineMessage(message, statements),
  };
}

/** A chunk's signals repeat its messages, and were picked by a program. */
export function isTurn(message: Message): boolean {
  return message.role === 'user' && message.origin !== 'signals';
}

/** Brings a project's segments after `after` up to the present engine. */
export function deriveOutdated(store: Store, project: string, engine: Engine, after: number): void {
  const outdated = store.segments.outdated(project, engine.name, after);
  while (outdated.length > 0) {
    store.database.write(() => {
      for (const id of outdated.splice(0, SEGMENTS_A_WRITE)) {
        const segment = store.segments.get(id);
        if (segment) store.segments.setDerived(id, derive(segment.messages, engine, segment.source));
      }
    });
  }
}
