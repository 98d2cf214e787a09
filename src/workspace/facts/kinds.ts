import type { Example } from '../../classify/types.ts';
import type { Anchor } from '../../core/message.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { Turn } from '../../intentcode/mention.ts';
import type { Atom, RecordedAtom } from '../../intentcode/types.ts';
import type { FactKind } from '../../store/facts.ts';
import { EVERY_PROJECT } from '../../store/projects.ts';
import type { Store } from '../../store/store.ts';

export const RECORDED_ATOMS: FactKind<RecordedAtom> = { name: 'atom', shapesLedger: true };

/** `subject` is the id that the record or atom had when the person ruled on it. */
export const VERDICTS: FactKind<Verdict & { subject: string }> = { name: 'verdict', shapesLedger: true };

/** A project's verdicts and those on personal rules, oldest first. */
export function verdictsIn(store: Store, project: string): (Verdict & { subject: string })[] {
  return [project, EVERY_PROJECT].flatMap((key) => store.facts(VERDICTS).of(key)).sort((a, b) => a.time - b.time);
}

/** What a verdict taught the project's memory, under the verdict's id. */
export const TAUGHT_EXAMPLES: FactKind<Example> = { name: 'example', shapesLedger: true };

/** Atoms that the person confirmed for all projects, under the verdict's id. */
export const PERSONAL_ATOMS: FactKind<Atom> = { name: 'personal', shapesLedger: true };

/** A prompt as a hook saw it. `after` is the time of the session's last turn that the transcript then showed. */
export type Prompt = Turn & { after: number };

/** Each session's latest prompt, by session. */
export const PROMPTS: FactKind<Prompt> = { name: 'prompt', shapesLedger: true };

/** A call that broke a rule, and what the hook did about it. */
export interface Refusal {
  id: string;
  time: number;
  host: string;
  session: string;
  outcome: 'refused' | 'asked' | 'passed';
  /** The id of the gravest rule broken. */
  atom: string;
  file: string | null;
  evidence: string;
}

export const REFUSALS: FactKind<Refusal> = { name: 'refusal' };

/** Words that must never be stored again: a project's or a session's up to `time`, or some messages or spans. */
export interface Erasure {
  time: number;
  project?: string;
  session?: string;
  messages?: string[];
  anchors?: Anchor[];
}

export const ERASURES: FactKind<Erasure> = { name: 'erasure' };
