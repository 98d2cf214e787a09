import { messageOf } from '../core/error.ts';
import { frameOf, type Message } from '../core/message.ts';
import type { Passage, Reader, Reading } from '../sources/source.ts';
import { type FileRow, GONE } from '../store/files.ts';
import type { Segment } from '../store/segments.ts';
import type { Store } from '../store/store.ts';
import { derive, type Engine, engineOf } from './derive.ts';
import { afterErasures } from './erasure.ts';
import { type Erasure, ERASURES } from './fact-kinds.ts';
import { siteAt } from './site.ts';
import type { Sighting } from './survey.ts';

/** One file's news, worked out before the write lock is taken. */
interface Update {
  file: Sighting;
  before: FileRow | undefined;
  row: FileRow;
  segments: Omit<Segment, 'id'>[];
  /** Stored messages that the file no longer bears out. */
  stale: Set<string>;
}

const PART_READ = 'part';
const CHECKBOX = /\[[ xX]\]/;

/** Reads a batch of one source's files, and commits their messages together with their offsets. */
export class Ingestion {
  readonly #erasures: Erasure[];
  readonly #projectOfFolder = new Map<string, string>();
  readonly #engines = new Map<string, Engine>();

  constructor(
    private readonly store: Store,
    private readonly reader: Reader,
    private readonly home: string,
  ) {
    this.#erasures = store.facts(ERASURES).all();
  }

  /** Returns the files that need another look: those read only in part, and those that another process stored meanwhile. */
  run(batch: Sighting[]): Sighting[] {
    const { files, database } = this.store;
    const paths = batch.map((file) => file.path);
    const known = files.find(paths);
    const updates = batch
      .filter((file) => file.stamp !== (known.get(file.path)?.stamp ?? GONE))
      .map((file) => this.#prepare(file, known.get(file.path)));
    if (updates.length === 0) return [];
    return database.write(() => {
      const current = files.find(paths);
      const overtaken = (update: Update): boolean =>
        JSON.stringify(current.get(update.file.path)) !== JSON.stringify(update.before);
      for (const update of updates) if (!overtaken(update)) this.#commit(update);
      return updates
        .filter((update) => overtaken(update) || update.row.stamp === PART_READ)
        .map((update) => update.file);
    });
  }

  #prepare(file: Sighting, before: FileRow | undefined): Update {
    const { path, stamp, root } = file;
    const unread = { source: root.source.name, project: null, offset: null, state: null, skipped: 0 };
    const row: FileRow = { ...unread, ...before, path, stamp, error: null };
    const update: Update = { file, before, row, segments: [], stale: new Set() };
    try {
      const bookmark = row.offset === null ? undefined : { offset: row.offset, state: row.state ?? '' };
      const reading: Reading =
        stamp === GONE
          ? { passages: [], skipped: 0, resumed: root.source.outlivesFile }
          : this.reader.read(path, root.path, bookmark);
      if (stamp !== GONE) {
        row.offset = reading.bookmark?.offset ?? null;
        row.state = reading.bookmark?.state ?? null;
      }
      if (reading.unfinished) row.stamp = PART_READ;
      row.skipped = reading.skipped + (reading.resumed ? row.skipped : 0);
      const passages = before && !reading.resumed ? this.#newsOf(reading.passages, update) : reading.passages;
      update.segments = passages.flatMap((passage) => this.#segmentOf(passage, file) ?? []);
      row.project = update.segments.at(-1)?.project ?? row.project;
      return update;
    } catch (error) {
      const failed = { ...unread, ...before, path, stamp, error: messageOf(error) };
      return { file, before, row: failed, segments: [], stale: new Set() };
    }
  }

  /** Compares a whole reading with what is stored. A transcript's old messages are facts, and stay. */
  #newsOf(passages: Passage[], { file, stale }: Update): Passage[] {
    const stored = this.store.segments
      .ofFile(file.path)
      .flatMap((segment) => [...segment.messages, ...segment.replies]);
    const storedAs = new Map(stored.map((message) => [message.id, JSON.stringify(message)]));
    const read = new Map(passages.flatMap(({ messages }) => messages.map((message) => [message.id, message])));
    const unchanged = (message: Message): boolean => storedAs.get(message.id) === JSON.stringify(message);
    for (const id of storedAs.keys()) {
      const message = read.get(id);
      if (message ? !unchanged(message) : !file.root.source.outlivesFile) stale.add(id);
    }
    return passages.map(({ place, messages }) => ({
      place,
      messages: messages.filter((message) => !unchanged(message)),
    }));
  }

  #segmentOf({ place, messages: all }: Passage, file: Sighting): Omit<Segment, 'id'> | undefined {
    const folder = 'cwd' in place ? place.cwd : '';
    const project = 'cwd' in place ? this.#projectAt(place.cwd) : place.project;
    const messages: Message[] = [];
    const replies: Message[] = [];
    for (const read of all) {
      const message = afterErasures(read, project, this.#erasures);
      if (message) (frameOf(message) === 'user_msg' || CHECKBOX.test(message.text) ? messages : replies).push(message);
    }
    if (messages.length + replies.length === 0) return undefined;
    const engine = this.#engines.get(project) ?? engineOf(this.store, project);
    this.#engines.set(project, engine);
    const source = file.root.source.name;
    return { project, folder, file: file.path, source, messages, replies, ...derive(messages, engine, source) };
  }

  #projectAt(folder: string): string {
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
