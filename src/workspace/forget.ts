import { HeedError } from '../core/error.ts';
import { clip } from '../core/format.ts';
import { shortHash } from '../core/hash.ts';
import type { Anchor, Message } from '../core/message.ts';
import { findRecord } from '../records/index.ts';
import type { FactRow } from '../store/fact-rows.ts';
import { EVERY_PROJECT } from '../store/projects.ts';
import type { Store } from '../store/store.ts';
import { eraseIntents } from './distill/erase.ts';
import { afterErasures } from './erasure.ts';
import { type Erasure, ERASURES } from './fact-kinds.ts';
import type { Site } from './site.ts';
import type { Workspace } from './workspace.ts';

/** What is about to be erased. Nothing has been changed yet. */
export interface Forgetting {
  description: string;
  projects: string[];
  erasure: Erasure;
  /** A fact that holds any of these goes too. */
  traces: string[];
}

export async function forgettingProject(workspace: Workspace, { project }: Site): Promise<Forgetting> {
  const messages = (await workspace.history(project)).conversation();
  const erasure = { time: latestOf(messages), project };
  return {
    description: `everything about ${project}`,
    projects: [project],
    erasure,
    traces: messages.map(({ id }) => id),
  };
}

/** A session by its id, or a record or rule by its id, with every other place where the same words stand. */
export async function forgettingId(workspace: Workspace, sites: Site[], id: string): Promise<Forgetting> {
  // A reply that repeats the words must be known now, or it would bring them back.
  await workspace.coverage.completeReplies(sites);
  const ofSession: Message[] = [];
  const projects: string[] = [];
  for (const site of sites) {
    const history = await workspace.history(site.project);
    const conversation = history.conversation();
    const quotes = await quotesWithId(workspace, site, id);
    if (quotes.length > 0) {
      const anchors = quotes.flatMap((quote) => conversation.flatMap((message) => placesOf(quote, message)));
      const description = `the words "${clip(quotes[0] ?? '', 200)}"`;
      return { description, projects: [site.project], erasure: { time: Date.now(), anchors }, traces: [id, ...quotes] };
    }
    const said = conversation.filter((message) => message.session === id);
    ofSession.push(...said);
    if (said.length > 0) projects.push(site.project);
  }
  if (projects.length === 0)
    throw new HeedError(`No session, record or rule has the id "${clip(id, 80)}". \`heed list\` shows ids.`);
  // A fork repeats the messages under another session's name.
  const messages = ofSession.map((message) => message.id);
  const erasure = { time: latestOf(ofSession), session: id, messages };
  return { description: `the session ${id}`, projects, erasure, traces: [id, ...messages] };
}

/** Erases for good: a mark that holds no words keeps them from being read again. Says how many messages it touched. */
export function forget(store: Store, { projects, erasure, traces }: Forgetting): number {
  const erased = store.database.write(() => {
    eraseIntents(store, erasure);
    const facts = store.factRows.all().filter(({ kind }) => kind !== ERASURES.name);
    const goes = (fact: FactRow): boolean =>
      fact.project === erasure.project ||
      ([...projects, EVERY_PROJECT].includes(fact.project) && refersTo(fact, new Set(traces), erasure.anchors));
    // What followed from a verdict is stored under its id.
    const ids = new Set(facts.filter(goes).map(({ id }) => id));
    for (const fact of facts) if (ids.has(fact.id)) store.factRows.remove(fact);
    store.facts(ERASURES).put(EVERY_PROJECT, shortHash(JSON.stringify(erasure)), erasure);
    store.ready.clear();
    return projects.reduce((sum, project) => sum + applyErasures(store, project, [erasure]), 0);
  });
  store.database.scrub();
  return erased;
}

export function applyErasures(store: Store, project: string, erasures: Erasure[]): number {
  return store.segments
    .ofProject(project, 0, ['messages', 'replies'])
    .reduce(
      (sum, segment) => sum + store.segments.rewrite(segment, (message) => afterErasures(message, project, erasures)),
      0,
    );
}

async function quotesWithId(workspace: Workspace, site: Site, id: string): Promise<string[]> {
  const record = findRecord([(await workspace.history(site.project)).records(true)], id);
  if (record) return [record.quote];
  const { standing, retired, sessions } = (await workspace.rulebook.folded(site)).ledger;
  const atoms = [...standing, ...retired, ...Object.values(sessions).flatMap((layer) => layer.atoms)];
  return atoms
    .filter((atom) => atom.id === id)
    .flatMap(({ evidence }) => evidence.flatMap(({ quote, file }) => (quote && !file ? [quote] : [])));
}

function placesOf(quote: string, { id, text }: Message): Anchor[] {
  const words = quote
    .replace(/[.!]$/, '')
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])[.!]?`, 'giu');
  return [...text.matchAll(pattern)].map((match) => ({
    message: id,
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** Whether any text in a fact is one of the traces, or for erased words, holds them. */
function refersTo({ id, body }: FactRow, traces: Set<string>, anchors: Anchor[] | undefined): boolean {
  let found = traces.has(id);
  JSON.parse(body, (_, value: unknown) => {
    if (typeof value === 'string')
      found ||= traces.has(value) || (anchors !== undefined && [...traces].some((trace) => value.includes(trace)));
    return value;
  });
  return found;
}

function latestOf(messages: Message[]): number {
  return messages.reduce((latest, { time }) => Math.max(latest, time), Date.now());
}
