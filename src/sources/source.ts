import type { Message } from '../core/message.ts';

/** Where a message was said: a working folder, or for a source that has none, a project's name. */
export type Place = { cwd: string } | { project: string };

/** Messages from one place, in the order of the file. */
export interface Passage {
  place: Place;
  messages: Message[];
}

/** Where to go on reading a file that grew. `state` is the reader's own, as JSON. */
export interface Bookmark {
  offset: number;
  state: string;
}

export interface Reading {
  /** Redacted, and free of harness text. */
  passages: Passage[];
  /** Rows that could not be read. */
  skipped: number;
  /** Whether this reading went on from the bookmark. If not, it replaces all earlier ones. */
  resumed: boolean;
  /** Absent for a format that is always read whole. */
  bookmark?: Bookmark;
  /** The reading stopped early to bound memory: read again from its bookmark for the rest. */
  unfinished?: true;
  /** The agent's replies were left out, apart from those with a checklist. */
  brief?: true;
}

/** An edit or a command that an agent made, with the tool name and input that the host gives its hooks. */
export interface ToolCall {
  id: string;
  session: string;
  time: number;
  cwd: string;
  branch?: string;
  tool: string;
  input: unknown;
}

/** One format. Readers are synchronous, never write, and throw only when the whole file is unreadable. */
export interface Reader {
  /** `brief` lets a reader leave out the agent's replies, where that saves it time. */
  read(file: string, root: string, bookmark?: Bookmark, brief?: boolean): Reading;
  /** The calls that ran, for an audit. */
  toolCalls?(file: string): Iterable<ToolCall>;
}

/** A row of the table of sources. Cheap to import: the reader loads on first use. */
export interface Source {
  name: string;
  /** Folders that hold this source's files. They need not exist. */
  roots(env: NodeJS.ProcessEnv, home: string): string[];
  /** For a source that lives inside a project, its folder there. */
  projectFolder?: string;
  /** Its files could have come with a clone, so its words have only the authority of a repository file. */
  inRepository?: true;
  /** How many folders deep below a root its files can be. */
  depth: number;
  /** Whether a path below a root, with forward slashes, is one of its files. */
  matches(relative: string): boolean;
  /** A file beside it whose change counts as the file's own: a sidecar, a write-ahead log. */
  companion?(file: string): string;
  /** The folders below a root that most likely hold the newest sessions of a working folder. */
  nearby?(root: string, cwd: string): string[];
  /** Whether the messages outlive their file. True of transcripts, which hosts delete. */
  outlivesFile: boolean;
  loadReader(): Promise<Reader>;
}
