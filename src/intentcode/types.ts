import type { Anchor, Scope } from '../core/message.ts';
import type { Check } from '../drift/check.ts';

/** In the order of a rendered line. */
export const ATOM_KINDS = ['G', 'N', 'D', 'X', 'F', 'E', '!', 'Q'] as const;
export type AtomKind = (typeof ATOM_KINDS)[number];

/**
 * Who stands behind an atom, which decides how it is enforced: the person's verdict, their explicit words,
 * a file of the repository, a guess from their words, the agent alone, or a finding in the code.
 */
export const AUTHORITIES = ['confirmed', 'explicit', 'file', 'inferred', 'agent', 'code'] as const;
export type Authority = (typeof AUTHORITIES)[number];

/** The team's rules, relative to the project. */
export const SHARED_FILE = '.heed/rules.intent';

/** One line of IntentCode. `subject` includes its facets. */
export interface AtomLine {
  kind: AtomKind;
  subject: string;
  value: string;
}

/** Words that back an atom. For a rules file, `message` is derived from the words, so that it survives a move. */
export interface Evidence extends Anchor {
  quote: string;
  time: number;
  session?: string;
  /** The rules file, relative to the project. */
  file?: string;
}

export interface Atom extends AtomLine {
  /** Stable while the kind, subject and value are. */
  id: string;
  scope: Scope;
  authority: Authority;
  /** How often it was said. */
  count: number;
  /** Set on a habit: in how many sessions it was said. */
  habit?: number;
  /** Set when the words ask for every project. Confirming the atom makes its scope `personal`. */
  everywhere?: boolean;
  /** The id of the recorded atom behind it, where that has no evidence. */
  recorded?: string;
  /** How many turns ago it was last said. */
  age: number;
  /** Newest first, and bounded. Empty for an atom that is the agent's alone. */
  evidence: Evidence[];
  checks: Check[];
}

/** An atom that no longer binds, kept so that the person can see what replaced what. */
export interface RetiredAtom extends Atom {
  ended: 'replaced' | 'revoked' | 'dismissed';
  endedAt: number;
  replacedBy?: string;
}

/** An atom that was stored rather than mined: by the agent, a contract or a finding. */
export interface RecordedAtom extends AtomLine {
  id: string;
  time: number;
  scope: Scope;
  session?: string;
  authority: Authority;
  evidence?: Evidence;
  checks: Check[];
  /** Set when `checks` is all that it has, even if that is none: no check is compiled from its words. */
  literal?: true;
}

/** CLAUDE.md, AGENTS.md, a Cursor rules file or the shared `.heed/rules.intent`. */
export interface RulesFile {
  /** Relative to the project, with forward slashes. */
  path: string;
  text: string;
  time: number;
  /** For the shared file, its parser. That needs zod, which a hook should load only if there is such a file. */
  parseShared?(text: string): { entries: SharedEntry[]; problems: string[] };
}

/** A line of the shared file. */
export interface SharedEntry {
  atom: AtomLine;
  /** Absent on a line that gives none, whose checks are compiled from its words. */
  checks?: Check[];
}

/** What one session adds to the standing atoms, and takes from them. */
export interface SessionLayer {
  atoms: Atom[];
  /** The ids of standing atoms that do not bind in the session's latest turn. What is left of them is in `atoms`. */
  lifted: string[];
}

/** Plain data, so that it can be stored ready for the hook. */
export interface Ledger {
  standing: Atom[];
  sessions: Record<string, SessionLayer>;
  retired: RetiredAtom[];
  /** Lines of the shared file that could not be read, each with its number and how to mend it. */
  problems: string[];
}
