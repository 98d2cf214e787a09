import type { Example } from '../../classify/types.ts';
import { HeedError } from '../../core/error.ts';
import { clip, dayOf } from '../../core/format.ts';
import { SCOPES } from '../../core/message.ts';
import type { Verdict } from '../../core/verdict.ts';
import { anchorsOf } from '../../intentcode/anchors.ts';
import { checksInWords } from '../../intentcode/check-words.ts';
import { liveAtoms } from '../../intentcode/in-force.ts';
import { formatLine } from '../../intentcode/parse.ts';
import { inPlainWords } from '../../intentcode/plain.ts';
import type { Atom } from '../../intentcode/types.ts';
import { EVERY_PROJECT } from '../../store/projects.ts';
import { VERDICTS } from '../facts/kinds.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';
import type { Reviewable, Ruling } from './subject.ts';
import { removeVerdict, storeVerdict } from './verdicts.ts';

const NO_CHECK = 'Agents are told of it, but it has no check.';
const SHORTEST_ID = 4;

const DONE: Record<Verdict['action'], string> = {
  confirm: 'Confirmed',
  correct: 'Corrected',
  dismiss: 'Dismissed',
  uncheck: 'No longer checking',
};

export const ATOMS: Reviewable = {
  async find(workspace, site, id) {
    const { ledger } = await workspace.rulebook.folded(site);
    const atoms = liveAtoms(ledger);
    const wanted = completed(id, atoms);
    const atom = atoms.find((each) => each.id === wanted || each.recorded === id || formatLine(each) === id);
    if (!atom) return undefined;
    const [evidence] = atom.evidence;
    const words = evidence?.quote
      ? `\n${evidence.file ?? `You said on ${dayOf(evidence.time)}`}: "${clip(evidence.quote, 400)}"`
      : '';
    const checks = `\n${atom.checks.length > 0 ? `It catches ${clip(checksInWords(atom.checks), 400)} ("uncheck" ends that).` : NO_CHECK}`;
    const origin = atom.authority === 'agent' ? '\nThe agent drafted this; it is not in your words.' : '';
    return {
      id: atom.id,
      description: inPlainWords(atom) + words + origin + checks,
      actions: ['confirm', 'correct', 'dismiss', ...(atom.checks.length > 0 ? (['uncheck'] as const) : [])],
      correction: { title: 'The rule as it should read, in plain words or IntentCode' },
      scopes: [...new Set([atom.scope === 'turn' ? 'session' : atom.scope, 'project', 'personal'])],
      apply: (ruling) => applyTo(workspace, site, atom, ruling),
    };
  },

  async awaiting(workspace, site) {
    const { ledger } = await workspace.rulebook.folded(site);
    return ledger.standing
      .filter((atom) => atom.authority !== 'confirmed' && atom.authority !== 'file')
      .sort((a, b) => (b.habit ?? 0) - (a.habit ?? 0) || a.age - b.age)
      .map((atom) => ({
        id: atom.id,
        kind: atom.habit ? 'habit' : 'rule',
        text: formatLine(atom),
        reason: `${atom.checks.length > 0 ? 'checked' : 'not checked'}; ${reasonFor(atom)}`,
      }));
  },
};

/** The one id that starts with what was typed, if there is just one. */
function completed(typed: string, atoms: Atom[]): string {
  if (typed.length < SHORTEST_ID) return typed;
  const [only, ...others] = new Set(atoms.map(({ id }) => id).filter((id) => id.startsWith(typed)));
  return only !== undefined && others.length === 0 ? only : typed;
}

function applyTo({ store }: Workspace, site: Site, atom: Atom, { action, correction, scope: asked }: Ruling): string {
  if (action === 'merge' || action === 'undo') throw new HeedError(`A rule cannot take "${action}".`);
  const scope = action === 'confirm' || action === 'correct' ? SCOPES.find((known) => known === asked) : undefined;
  const verdict = { target: 'atom', action, text: formatLine(atom), correction, scope } as const;
  const isPersonal = (scope ?? atom.scope) === 'personal';
  const example = isPersonal ? undefined : exampleOf(atom, action);
  const personal =
    isPersonal && action === 'confirm'
      ? ({ ...atom, scope: 'personal', authority: 'confirmed' } satisfies Atom)
      : undefined;
  store.database.write(() => {
    const earlier = isPersonal ? [] : store.facts(VERDICTS).of(EVERY_PROJECT);
    for (const { id, subject } of earlier) if (subject === atom.id) removeVerdict(store, id);
    // A ruling on a personal rule holds in every project.
    storeVerdict(
      store,
      isPersonal ? EVERY_PROJECT : site.project,
      atom.id,
      { ...verdict, anchors: anchorsOf(atom) },
      { example, personal },
    );
  });
  return `${DONE[action]}: ${action === 'correct' ? correction : inPlainWords(atom)}`;
}

/** A rule that the person really stated and now dismisses was not misread, so it teaches nothing. */
function exampleOf({ evidence: [evidence], authority, habit }: Atom, action: Verdict['action']): Example | undefined {
  if (!evidence?.quote || evidence.file || authority !== 'inferred' || habit) return undefined;
  return { text: evidence.quote, label: action === 'dismiss' ? 'decision.session' : 'decision.project' };
}

function reasonFor({ habit, authority, evidence: [evidence] }: Atom): string {
  const quote = evidence?.quote ? `: "${clip(evidence.quote, 160)}"` : '';
  if (habit) return `asked for in ${habit} sessions${quote}`;
  return authority === 'agent'
    ? 'drafted by the agent'
    : `${authority === 'inferred' ? 'inferred from' : 'said'}${quote}`;
}
