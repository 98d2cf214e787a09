import type { Statement } from '../../classify/types.ts';
import { messageOf } from '../../core/error.ts';
import type { Message } from '../../core/message.ts';
import type { Passage } from '../../sources/source.ts';
import { type FileRow, GONE } from '../../store/files.ts';
import type { NewSegment } from '../../store/segments.ts';
import type { Store } from '../../store/store.ts';
import { type Engine, engineOf, isAlwaysListed, statementsOf } from '../history/engine.ts';
import { afterErasures, withoutWords } from '../facts/erasure.ts';
import { type Erasure, ERASURES } from '../facts/kinds.ts';
import { siteAt } from '../site.ts';
import type { ReadResult } from './reading.ts';
import type { Sighting } from './survey.ts';

/** A file that moved: how far it had been read, and unless it is gone, what reading it gave. */
export interface FileNews {
  file: Sighting;
  before: FileRow | undefined;
  result?: ReadResult;
}

/** What to write for one file, worked out before the write lock is taken. */
interface Update extends FileNews {
  row: FileRow;
  segments: NewSegment[];
  /** Stored messages that the file no longer bears out. */
  stale: Set<string>;
}

const PART_READ = 'part';

/** Classifies a batch of readings, and commits their messages together with their offsets. */
export class Ingestion {
  readonly #erasures: Erasure[];
  readonly #projectOfFolder = new Map<string, string>();
  readonly #engines = new Map<string, Engine>();

  constructor(
    private readonly store: Store,
    private readonly home: string,
  ) {
    this.#erasures = store.facts(ERASURES).all();
  }

  /** Returns the files that need another look: those read only in part, and those that another process stored meanwhile. */
  run(batch: FileNews[]): Sighting[] {
    const updates = batch.map((news) => this.#prepare(news));
    return this.store.database.write(() => {
      const current = this.store.files.find(batch.map(({ file }) => file.path));
      const again = updates.filter((update) => {
        const isOvertaken = JSON.stringify(current.get(update.file.path)) !== JSON.stringify(update.before);
        if (!isOvertaken) this.#commit(update);
        return isOvertaken || update.row.stamp === PART_READ;
      });
      return again.map((update) => update.file);
    });
  }

  #prepare(news: FileNews): Update {
    const { file, before, result } = news;
    const { path, stamp, root } = file;
    const unread = { source: root.source.name, project: null, offset: null, state: null, brief: 0, skipped: 0 };
    const row: FileRow = { ...unread, ...before, path, stamp, error: null };
    const unchanged: Update = { ...news, row, segments: [], stale: new Set() };
    if (!result) return root.source.outlivesFile ? unchanged : { ...unchanged, stale: this.#compare(file, []).stale };
    if ('error' in result) return { ...unchanged, row: { ...row, error: result.error } };

    const { passages, resumed, skipped, bookmark, unfinished, brief } = result.reading;
    const { held, stale } =
      before && !resumed ? this.#compare(file, passages) : { held: undefined, stale: unchanged.stale };
    try {
      const segments = passages.flatMap(
        (passage, index) => this.#segmentOf(passage, file, held, result.statements?.[index]) ?? [],
      );
      const read = {
        stamp: unfinished ? PART_READ : stamp,
        offset: bookmark?.offset ?? null,
        state: bookmark ? this.#keptOf(bookmark.state, passages) : null,
        brief: brief ? 1 : resumed ? row.brief : 0,
        skipped: skipped + (resumed ? row.skipped : 0),
        project: segments.at(-1)?.project ?? row.project,
      };
      return { ...news, row: { ...row, ...read }, segments, stale };
    } catch (error) {
      // One file that trips an engine must not fail every query.
      return { ...unchanged, row: { ...row, error: messageOf(error) } };
    }
  }

  /** Erased words that are read again must not come back in the reader's state. */
  #keptOf(state: string, passages: Passage[]): string {
    const hasErased = (passage: Passage): boolean => {
      const project = this.#projectOf(passage);
      return passage.messages.some((message) => afterErasures(message, project, this.#erasures) !== message);
    };
    return this.#erasures.length > 0 && passages.some(hasErased) ? withoutWords(state) : state;
  }

  /** Sets a whole reading against what is stored. A transcript's old messages are facts, and stay. */
  #compare(file: Sighting, passages: Passage[]): { held: Set<string>; stale: Set<string> } {
    const read = new Map(passages.flatMap(({ messages }) => messages.map((message) => [message.id, message])));
    const [held, stale] = [new Set<string>(), new Set<string>()];
    for (const stored of this.store.segments
      .ofFile(file.path)
      .flatMap(({ messages, replies }) => [...messages, ...replies])) {
      const message = read.get(stored.id);
      const holds = message ? JSON.stringify(message) === JSON.stringify(stored) : file.root.source.outlivesFile;
      (holds ? held : stale).add(stored.id);
    }
    for (const id of stale) held.delete(id);
    return { held, stale };
  }

  #segmentOf(passage: Passage, file: Sighting, held?: Set<string>, untaught?: Statement[][]): NewSegment | undefined {
    const { place } = passage;
    const project = this.#projectOf(passage);
    const engine = this.#engines.get(project) ?? engineOf(this.store, project);
    this.#engines.set(project, engine);
    const [messages, replies, statements]: [Message[], Message[], Statement[][]] = [[], [], []];
    passage.messages.forEach((read, index) => {
      const message = held?.has(read.id) ? undefined : afterErasures(read, project, this.#erasures);
      if (!message) return;
      if (!isAlwaysListed(message)) return void replies.push(message);
      messages.push(message);
      const ready = message === read && !engine.memory ? untaught?.[index] : undefined;
      statements.push(ready ?? statementsOf(message, engine, file.root.source.outlivesFile));
    });
    if (messages.length + replies.length === 0) return undefined;
    const origin = { project, folder: 'cwd' in place ? place.cwd : '', file: file.path, source: file.root.source.name };
    return { ...origin, engine: engine.name, messages, replies, statements };
  }

  #projectOf({ place }: Passage): string {
    if (!('cwd' in place)) return place.project;
    const folder = place.cwd;
    const project = this.#projectOfFolder.get(folder) ?? siteAt(folder, this.store.projects, this.home).project;
    this.#projectOfFolder.set(folder, project);
    return project;
  }

  #commit({ file, row, segments, stale }: Update): void {
    const { store } = this;
    for (const segment of stale.size > 0 ? store.segments.ofFile(file.path) : []) {
      store.segments.rewrite(segment, (message) => (stale.has(message.id) ? undefined : message));
    }
    for (const segment of segments) {
      if (segment.folder) store.projects.assignFolder(segment.folder, segment.project);
      store.segments.add(segment);
    }
    if (row.stamp === GONE && !file.root.source.outlivesFile) store.files.remove(row.path);
    else store.files.put(row);
  }
}
