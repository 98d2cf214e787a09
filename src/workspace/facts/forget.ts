import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { shortHash } from '../../core/hash.ts';
import { type Anchor, type Message, overlaps } from '../../core/message.ts';
import { wholePhrase } from '../../core/regexp.ts';
import { liveAtoms } from '../../intentcode/in-force.ts';
import { formatLine } from '../../intentcode/parse.ts';
import type { Atom, Evidence } from '../../intentcode/types.ts';
import { findRecord } from '../../records/index.ts';
import type { FactRow } from '../../store/fact-rows.ts';
import { EVERY_PROJECT } from '../../store/projects.ts';
import type { Store } from '../../store/store.ts';
import { eraseIntents } from '../distill/erase.ts';
import { afterErasures, withoutWords } from './erasure.ts';
import { type Erasure, ERASURES, RECORDED_ATOMS } from './kinds.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

/** What is about to be erased. Nothing has been changed yet. */
export interface Forgetting {
  description: string;
  projects: string[];
  erasure: Erasure;
  /** A fact goes too if one of its values is a trace, or holds a passage. */
  traces: string[];
  passages: string[];
}

export async function forgettingProject(workspace: Workspace, { project }: Site): Promise<Forgetting> {
  const messages = (await workspace.history(project)).conversation();
  const erasure = { time: latestOf(messages), project };
  return {
    description: `everything about ${project}`,
    projects: [project],
    erasure,
    traces: messages.map(({ id }) => id),
    passages: [],
  };
}

/** A session by its id, or a record or rule by its id, with every other place where the same words stand. */
export async function forgettingId(workspace: Workspace, sites: Site[], id: string): Promise<Forgetting> {
  const ofSession: Message[] = [];
  const ended: Atom[] = [];
  const texts: string[][] = [];
  const projects: string[] = [];
  for (const site of sites) {
    const history = await workspace.history(site.project);
    const atoms = await atomsOf(workspace, site);
    const record = findRecord([history.records(true)], id);
    const named = atoms.filter((atom) => atom.id === id);
    const quotes = record ? [record.quote] : quotesOf(named);
    const lines = new Set(named.map(formatLine));
    const recorded = workspace.store.facts(RECORDED_ATOMS).of(site.project);
    const asRecorded = recorded.filter((atom) => atom.id === id || lines.has(formatLine(atom)));
    const [words] = [...quotes, ...asRecorded.map(formatLine)];
    if (words !== undefined) {
      const anchors = quotes.flatMap((quote) => placesOf(quote, history.conversation()));
      const resting = restingOn(atoms, (evidence) =>
        anchors.some((anchor) => anchor.message === evidence.message && overlaps(anchor, evidence)),
      );
      return {
        description: `the words "${clip(words, 200)}"`,
        projects: [site.project],
        erasure: { time: Date.now(), anchors },
        traces: [id, ...[...resting, ...asRecorded].map((atom) => atom.id)],
        passages: quotes,
      };
    }
    const said = history.conversation().filter((message) => message.session === id);
    if (said.length === 0) continue;
    const saidIds = new Set(said.map((message) => message.id));
    for (const message of said) ofSession.push(message);
    ended.push(...restingOn(atoms, ({ message }) => saidIds.has(message)));
    texts.push(saidOnlyIn(saidIds, history.conversation()));
    projects.push(site.project);
  }
  if (projects.length === 0)
    throw new HeedError(`No session, record or rule has the id "${clip(id, 80)}". \`heed list\` shows ids.`);
  // A fork repeats the messages under another session's name.
  const messages = ofSession.map((message) => message.id);
  const erasure = { time: latestOf(ofSession), session: id, messages };
  const traces = [id, ...messages, ...ended.map((atom) => atom.id), ...texts.flat()];
  return { description: `the session ${id}`, projects, erasure, traces, passages: quotesOf(ended) };
}

/** Erases for good: a mark that holds no words keeps them from being read again. Says how many messages it touched. */
export function forget(store: Store, { projects, erasure, traces, passages }: Forgetting): number {
  const [named, patterns] = [new Set(traces), passages.map(patternOf)];
  const isTrace = (text: string): boolean => named.has(text) || patterns.some((words) => text.search(words) >= 0);
  const erased = store.database.write(() => {
    eraseIntents(store, erasure);
    const facts = store.factRows.all().filter(({ kind }) => kind !== ERASURES.name);
    const goes = (fact: FactRow): boolean =>
      fact.project === erasure.project || ([...projects, EVERY_PROJECT].includes(fact.project) && holds(fact, isTrace));
    // What followed from a verdict is stored under its id.
    const going = new Set(facts.filter(goes).map(({ id }) => id));
    for (const fact of facts) if (going.has(fact.id)) store.factRows.remove(fact);
    store.facts(ERASURES).put(EVERY_PROJECT, shortHash(JSON.stringify(erasure)), erasure);
    store.ready.clear();
    return projects.reduce((sum, project) => sum + applyErasures(store, project, [erasure]), 0);
  });
  store.database.scrub();
  return erased;
}

export function applyErasures(store: Store, project: string, erasures: Erasure[]): number {
  let erased = 0;
  for (const segment of store.segments.ofProject(project, 0, ['messages', 'replies'])) {
    const touched = store.segments.rewrite(segment, (message) => afterErasures(message, project, erasures));
    const file = touched > 0 ? store.files.find([segment.file]).get(segment.file) : undefined;
    if (file?.state) store.files.put({ ...file, state: withoutWords(file.state) });
    erased += touched;
  }
  return erased;
}

async function atomsOf(workspace: Workspace, site: Site): Promise<Atom[]> {
  const { ledger } = await workspace.rulebook.folded(site);
  return [...liveAtoms(ledger), ...ledger.retired];
}

/** The atoms that have no other source than the erased words. */
function restingOn(atoms: Atom[], isErased: (evidence: Evidence) => boolean): Atom[] {
  return atoms.filter(({ evidence }) => evidence.length > 0 && evidence.every(isErased));
}

/** A routed message or a contract's request names no session, so it is known by its text. A word or two could be anything. */
function saidOnlyIn(ids: Set<string>, messages: Message[]): string[] {
  const elsewhere = new Set(messages.filter(({ id }) => !ids.has(id)).map(({ text }) => text));
  return messages.map(({ text }) => text).filter((text) => !elsewhere.has(text) && text.split(' ', 3).length === 3);
}

function quotesOf(atoms: Atom[]): string[] {
  return atoms.flatMap(({ evidence }) => evidence.flatMap(({ quote, file }) => (quote && !file ? [quote] : [])));
}

/** Finds whole words in any letter case and spacing. */
function patternOf(quote: string): RegExp {
  return new RegExp(`${wholePhrase(quote.replace(/(?<=.)[.!]$/, ''))}[.!]?`, 'giu');
}

function placesOf(quote: string, messages: Message[]): Anchor[] {
  const pattern = patternOf(quote);
  return messages.flatMap(({ id, text }) =>
    [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
      message: id,
      start: index,
      end: index + found.length,
    })),
  );
}

function holds({ id, body }: FactRow, isTrace: (text: string) => boolean): boolean {
  let found = isTrace(id);
  JSON.parse(body, (_, value: unknown) => {
    if (typeof value === 'string') found ||= isTrace(value);
    return value;
  });
  return found;
}

function latestOf(messages: Message[]): number {
  return messages.reduce((latest, { time }) => Math.max(latest, time), Date.now());
}
