import { estimateTokenCount } from 'tokenx';
import { ATOM_KINDS, SHARED_FILE, type Atom, type AtomKind } from './types.ts';

export const LEGEND =
  'subject|K value. G goal, N constraint, D decision (chosen>rejected), X forbidden, F function, E flow, ! drift, Q open; (x3) asked for in 3 sessions, (agent) and (repo) not the person’s words.';

export interface RenderOptions {
  /** In tokens. */
  budget?: number;
  subjects?: string[];
  /** Also render what only CLAUDE.md and its kin say, which the agent has already read. */
  rulesFiles?: boolean;
}

export interface Rendering {
  text: string;
  tokens: number;
  /** What the budget left out, most valuable first. */
  dropped: Atom[];
}

export const DEFAULT_BUDGET = 1200;
const WEIGHTS: Record<AtomKind, number> = { G: 6, N: 5, D: 5, X: 4, '!': 4, F: 3, E: 2, Q: 1 };
const THIS_SESSION = '(this session)';
const DECAY_PER_TURN = 0.97;

/** Groups atoms by subject, and drops the least valuable until the text fits the budget. */
export function renderAtoms(atoms: Atom[], options: RenderOptions = {}): Rendering {
  const { budget = DEFAULT_BUDGET, subjects = [], rulesFiles = false } = options;
  const wanted = new Set(subjects.map((subject) => subject.trim().toLowerCase()));
  const shown = atoms.filter(
    (atom) => (rulesFiles || !isFromRulesFile(atom)) && (wanted.size === 0 || isAbout(atom, wanted)),
  );
  const whole = measure(shown);
  return whole.tokens <= budget ? { ...whole, dropped: [] } : fitToBudget(shown, budget);
}

function isFromRulesFile(atom: Atom): boolean {
  return atom.authority === 'file' && atom.evidence.some(({ file }) => file !== undefined && file !== SHARED_FILE);
}

function isAbout(atom: Atom, wanted: Set<string>): boolean {
  const head = headOf(atom);
  return [atom.subject, head, ...head.split('>')].some((name) => wanted.has(name));
}

function fitToBudget(atoms: Atom[], budget: number): Rendering {
  // Reversed, so that of two equals the earlier is dropped.
  const ranked = atoms
    .map((atom) => ({ atom, tokens: estimateTokenCount(`${atom.kind} ${atom.subject} ${atom.value}`) }))
    .map((item) => ({ ...item, tier: tierOf(item.atom), worth: logWorth(item.atom, item.tokens) }))
    .reverse()
    .sort((a, b) => b.tier - a.tier || b.worth - a.worth);
  // An atom that can never fit must not take the cheaper ones below it along.
  const candidates = ranked.filter(({ tokens }) => tokens <= budget).map(({ atom }) => atom);
  let best = { text: '', tokens: 0 };
  let fits = 0;
  let tooMany = Math.min(candidates.length, Math.floor(budget)) + 1;
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    const chosen = new Set(candidates.slice(0, count));
    const attempt = measure(atoms.filter((atom) => chosen.has(atom)));
    if (attempt.tokens <= budget) [best, fits] = [attempt, count];
    else tooMany = count;
  }
  const kept = new Set(candidates.slice(0, fits));
  return { ...best, dropped: ranked.map(({ atom }) => atom).filter((atom) => !kept.has(atom)) };
}

/** Confirmed atoms are dropped last, and the agent's own cannot crowd out the person's. */
function tierOf(atom: Atom): number {
  if (atom.authority === 'confirmed') return 2;
  return atom.authority === 'agent' ? 0 : 1;
}

/** The logarithm of value per token: the decay itself reaches zero after some 24,000 turns. */
function logWorth(atom: Atom, tokens: number): number {
  return Math.log((WEIGHTS[atom.kind] * (1 + Math.log2(atom.count))) / tokens) + atom.age * Math.log(DECAY_PER_TURN);
}

function measure(atoms: Atom[]): { text: string; tokens: number } {
  const lines = new Map<string, string>();
  const local = atoms.filter((atom) => markOf(atom) === THIS_SESSION).map(headOf);
  for (const atom of atoms.toSorted((a, b) => ATOM_KINDS.indexOf(a.kind) - ATOM_KINDS.indexOf(b.kind))) {
    const [subject, mark] = [headOf(atom), markOf(atom)];
    // A subject's atoms for the session share a line, which is marked once.
    const isShared = mark === THIS_SESSION && local.indexOf(subject) !== local.lastIndexOf(subject);
    const head = isShared ? `${subject} ${mark}` : subject;
    lines.set(head, `${lines.get(head) ?? head}|${cellOf(atom, subject, isShared ? '' : mark)}`);
  }
  const heads = [...lines.keys()].sort((a, b) => Number(b === 'sys') - Number(a === 'sys') || (a < b ? -1 : 1));
  const text = heads.map((head) => lines.get(head)).join('\n');
  return { text, tokens: estimateTokenCount(text) };
}

function headOf(atom: Atom): string {
  return atom.subject.split('.', 1)[0] ?? '';
}

function cellOf(atom: Atom, head: string, mark: string): string {
  const facet = atom.subject.slice(head.length + 1);
  // A bar or a line break in a value would otherwise read as the start of another atom.
  const value = atom.value.replaceAll('|', '\\|').replace(/\s+/g, ' ');
  return [atom.kind, facet, value, mark].filter(Boolean).join(' ');
}

function markOf(atom: Atom): string {
  if (atom.authority === 'agent') return '(agent)';
  if (atom.authority === 'file' && !isFromRulesFile(atom)) return '(repo)';
  if (atom.habit) return `(x${atom.habit})`;
  return atom.scope === 'turn' || atom.scope === 'session' ? `(this ${atom.scope})` : '';
}
