import { type IntentFilters, queryIntents, standingOf, wordingOf } from '../../distill/listing.ts';
import { requestOf } from '../../distill/merge.ts';
import type { Basis, Evidence, Intent, Standing } from '../../distill/types.ts';
import type { Store } from '../../store/store.ts';
import { INTENTS } from './facts.ts';

export interface HeldIntent extends Intent {
  project: string;
}

/** An intent as tools, the review page and the export show it. */
export interface ShownIntent {
  id: string;
  intent: string;
  reasoning: string;
  basis: Basis;
  confidence: number;
  status: Standing;
  projects: string[];
  evidence: (Pick<Evidence, 'input' | 'agent' | 'session' | 'message' | 'role' | 'excerpt'> & { time: string })[];
  first_seen: string;
  last_seen: string;
  revised: string;
  merged_into?: string;
}

/** These projects' intents: by default the open ones, newest first. */
export function listIntents(store: Store, projects: string[], filters?: IntentFilters): HeldIntent[] {
  const held = projects.flatMap((project) =>
    store
      .facts(INTENTS)
      .of(project)
      .map((intent) => ({ ...intent, project })),
  );
  return queryIntents(held, filters);
}

export function showIntent(store: Store, held: HeldIntent): ShownIntent {
  const { id, reasoning, basis, confidence, revised, ruling } = held;
  return {
    id,
    intent: wordingOf(held),
    reasoning,
    basis,
    confidence,
    status: standingOf(held),
    projects: [store.projects.get(held.project).name],
    evidence: held.evidence.map(({ input, agent, session, message, role, time, excerpt }) => {
      return { input, agent, session, message, role, time: new Date(time).toISOString(), excerpt };
    }),
    first_seen: new Date(held.firstSeen).toISOString(),
    last_seen: new Date(held.lastSeen).toISOString(),
    revised,
    merged_into: ruling?.action === 'merge' ? ruling.into : undefined,
  };
}

/** The words that an intent is listed with. */
export function quoteOf(intent: Intent): Pick<Evidence, 'input' | 'agent' | 'session' | 'role' | 'excerpt'> {
  return requestOf(intent) ?? { input: '', agent: '', session: '', role: 'summary', excerpt: '' };
}
