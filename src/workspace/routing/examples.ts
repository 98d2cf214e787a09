import { buildMemory, type Memory } from '../../classify/memory.ts';
import type { Guess } from '../../classify/stages.ts';
import { shortHash } from '../../core/hash.ts';
import { redact } from '../../core/redact.ts';
import { wordsOf } from '../../route/words/text.ts';
import type { FactKind } from '../../store/facts.ts';
import type { Store } from '../../store/store.ts';

/** A message, redacted, with the model's answer or the person's correction of it. */
export interface RoutedExample extends Guess {
  id: string;
  pack: string;
  text: string;
  time: number;
  status: 'pending' | 'automatic' | 'approved' | 'rejected';
  guarded: boolean;
  /** The version of the pack whose model answered. */
  version: string;
  /** The model's answer, once the person has corrected it. */
  guess?: { label: string; guarded: boolean };
}

/** The pack of one project, which is what examples belong to. */
export interface Channel {
  store: Store;
  project: string;
  pack: string;
  version: string;
}

// Each is bounded apart, so that the model's answers never push out the person's rulings.
const PENDING: FactKind<RoutedExample> = { name: 'route-pending' };
const AUTOMATIC: FactKind<RoutedExample> = { name: 'route-automatic' };
const RULED: FactKind<RoutedExample> = { name: 'route-ruled' };
const SHELVES = {
  pending: { kind: PENDING, most: 200 },
  automatic: { kind: AUTOMATIC, most: 1000 },
  approved: { kind: RULED, most: 5000 },
  rejected: { kind: RULED, most: 5000 },
};
const KINDS = [RULED, PENDING, AUTOMATIC];
const LONGEST_EXAMPLE = 500;

const memories = new Map<string, { ruled: string; memory: Memory }>();

/** Newest first. */
export function pendingExamples(store: Store, project: string): RoutedExample[] {
  return store.facts(PENDING).of(project).reverse();
}

export function findExample(store: Store, project: string, id: string): RoutedExample | undefined {
  for (const kind of KINDS) {
    const found = store.facts(kind).get(id);
    if (found?.project === project) return found.fact;
  }
  return undefined;
}

export function putExample(store: Store, project: string, example: RoutedExample): void {
  const { kind, most } = SHELVES[example.status];
  store.database.write(() => {
    const known = findExample(store, project, example.id);
    if (known) store.facts(SHELVES[known.status].kind).remove(example.id);
    store.facts(kind).putNewest(project, example.id, example, most);
  });
}

/** Keeps a model's answer, unless the person has ruled on the message already. */
export function keepAnswer(
  channel: Channel,
  message: string,
  guess: Guess,
  { guarded, sure }: { guarded: boolean; sure: boolean },
): RoutedExample | undefined {
  if (message.length > LONGEST_EXAMPLE) return undefined;
  const { store, project, pack, version } = channel;
  const text = redact(message.trim());
  const id = idOf(channel, text);
  const status = sure && !guarded ? 'automatic' : 'pending';
  const known = findExample(store, project, id);
  const isSame = known?.status === status && known.label === guess.label && known.version === version;
  if (known && (isSame || SHELVES[known.status].kind === RULED)) return known;
  const example: RoutedExample = { id, pack, text, ...guess, time: Date.now(), status, guarded, version };
  putExample(store, project, example);
  return example;
}

/**
 * What the person approved answers for messages that are nearly the same. What was approved automatically may be
 * wrong, so it answers for its own message alone, as sure as it first was, and only until the pack changes.
 */
export function memoryOf(channel: Channel): Memory {
  const { store, project, version } = channel;
  const approved = approvedMemory(channel);
  return {
    recall(message) {
      if (message.length > LONGEST_EXAMPLE) return null;
      const text = redact(message.trim());
      const same = findExample(store, project, idOf(channel, text));
      if (same?.status === 'rejected') return null;
      const isCurrent = same?.status === 'automatic' && same.version === version;
      return approved.recall(text) ?? (isCurrent ? { label: same.label, confidence: same.confidence } : null);
    },
  };
}

function approvedMemory({ store, project, pack }: Channel): Memory {
  const examples = store
    .facts(RULED)
    .of(project)
    .filter((example) => example.pack === pack && example.status === 'approved');
  const ruled = examples.map(({ id, label }) => id + label).join();
  const key = `${pack} ${project}`;
  const held = memories.get(key);
  const memory = held?.ruled === ruled ? held.memory : buildMemory(examples);
  memories.set(key, { ruled, memory });
  return memory;
}

function idOf({ project, pack }: Channel, text: string): string {
  return shortHash([project, pack, ...wordsOf(text), text.includes('?')].join(' '));
}
