import { LRUCache } from 'lru-cache';
import type { Message } from '../../core/message.ts';
import { type Entry, RecordIndex } from '../../records/index.ts';
import type { Store } from '../../store/store.ts';
import { statementsOf } from './engine.ts';
import { VERDICTS } from '../facts/kinds.ts';
import { Follower } from './follower.ts';

/** A message as it is stored, with where it was read. */
export interface Held extends Entry {
  file: string;
  source: string;
}

/** Some of a project's messages and the records in them, in memory. */
class Shelf {
  entries: Held[] = [];
  records: RecordIndex;
  readonly #follower: Follower;
  #verdicts = '';

  constructor(
    private readonly store: Store,
    private readonly project: string,
    private readonly withReplies: boolean,
  ) {
    this.records = new RecordIndex(project);
    this.#follower = new Follower(store, project);
  }

  levelled(): this {
    const { store, project } = this;
    this.#follower.follow(({ reset, after, engine }) => {
      if (reset) [this.entries, this.records, this.#verdicts] = [[], new RecordIndex(project), ''];
      const parts = ['messages', 'statements', ...(this.withReplies ? (['replies'] as const) : [])] as const;
      const segments = store.segments.ofProject(project, after, [...parts]);
      for (const { messages, statements, replies, file, source } of segments) {
        messages.forEach((message, index) => this.#add({ message, statements: statements[index] ?? [], file, source }));
        for (const message of this.withReplies ? replies : []) {
          this.#add({ message, statements: statementsOf(message, engine), file, source });
        }
      }
      this.#applyVerdicts();
      return segments;
    });
    return this;
  }

  #add(entry: Held): void {
    this.entries.push(entry);
    this.records.add(entry);
  }

  #applyVerdicts(): void {
    const verdicts = this.store.facts(VERDICTS).of(this.project);
    const stamp = JSON.stringify(verdicts);
    if (stamp !== this.#verdicts) this.records.setVerdicts(verdicts);
    this.#verdicts = stamp;
  }
}

/** One project's hot index. Agents' replies are loaded and classified only if they are asked for. */
export class History {
  readonly #person: Shelf;
  readonly #everyone: Shelf;
  #files = { entries: [] as Held[], counted: 0, ofSession: new Map<string, string>() };

  constructor(
    private readonly store: Store,
    private readonly project: string,
  ) {
    this.#person = new Shelf(store, project, false);
    this.#everyone = new Shelf(store, project, true);
  }

  /** The person's messages and any checklists, in the order of reading. A forked message is there more than once. */
  entries(): Held[] {
    return this.#person.levelled().entries;
  }

  records(withReplies = false): RecordIndex {
    return (withReplies ? this.#everyone : this.#person).levelled().records;
  }

  /** Every message once, replies and notes too, in time order. Read from the store each time. */
  conversation(): Message[] {
    const segments = this.store.segments.ofProject(this.project, 0, ['messages', 'replies']);
    const byId = new Map<string, Message>();
    for (const message of segments.flatMap(({ messages, replies }) => [...messages, ...replies])) {
      if (!byId.has(message.id)) byId.set(message.id, message);
    }
    return [...byId.values()].sort((a, b) => a.time - b.time);
  }

  /** Whether the host has deleted the session's transcript. */
  isGone(session: string): boolean {
    const { entries } = this.#person;
    if (entries !== this.#files.entries) this.#files = { entries, counted: 0, ofSession: new Map() };
    const files = this.#files;
    for (const { message, file } of entries.slice(files.counted)) files.ofSession.set(message.session, file);
    files.counted = entries.length;
    return this.store.files.gone().has(files.ofSession.get(session) ?? '');
  }
}

const MOST_PROJECTS_HELD = 2000;

export class Histories {
  readonly #held: LRUCache<string, History>;

  constructor(store: Store) {
    this.#held = new LRUCache({ max: MOST_PROJECTS_HELD, memoMethod: (project) => new History(store, project) });
  }

  of(project: string): History {
    return this.#held.memo(project);
  }
}
