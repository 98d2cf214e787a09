import { type Anchor, overlaps } from '../core/message.ts';
import type { Verdict } from '../core/verdict.ts';
import { anchorOfRecord } from './anchors.ts';
import type { Book } from './book.ts';
import { type Claim, isUnbacked } from './claim.ts';
import { isStanding } from './duration.ts';
import type { Entry } from './entry.ts';
import type { Rule } from './mention.ts';
import { formatLine, parseLine, splitLine, toValue } from './parse.ts';
import { directivesIn, keyOf, mergeStances, ruleFromDirective, ruleFromLine, ruleFromWords } from './rules.ts';
import type { Evidence } from './types.ts';

/** Which entries rest on which words, for the few messages that a verdict or a recorded atom points at. */
export class AnchorIndex {
  private readonly byMessage: Map<string, { anchor: Anchor; entry: Entry }[]>;

  constructor(messages: string[]) {
    this.byMessage = new Map(messages.map((message) => [message, []]));
  }

  note(entry: Entry, { evidence, recorded }: Pick<Claim, 'evidence' | 'recorded'>): void {
    const anchor = evidence ?? (recorded === undefined ? undefined : anchorOfRecord(recorded));
    if (anchor) this.byMessage.get(anchor.message)?.push({ anchor, entry });
  }

  /** Live or not, the latest first. */
  entriesAt(anchors: Anchor[]): Entry[] {
    const found = anchors.flatMap((anchor) =>
      (this.byMessage.get(anchor.message) ?? []).filter((held) => overlaps(held.anchor, anchor)),
    );
    return [...new Set(found.map(({ entry }) => entry).reverse())];
  }
}

export function applyVerdict(book: Book, index: AnchorIndex, verdict: Verdict): void {
  const targets = targetsOf(book, index, verdict);
  if (verdict.action === 'dismiss') for (const entry of targets) book.endOne(entry, 'dismissed');
  if (verdict.action === 'uncheck') for (const entry of targets) entry.unchecked = true;
  if (verdict.action === 'confirm') confirm(book, index, verdict, targets);
  if (verdict.action === 'correct') correct(book, index, verdict, targets);
}

/** Words can back several atoms. The verdict is about the one that read as it says, else those of its kind. */
function targetsOf(book: Book, index: AnchorIndex, { anchors, text }: Verdict): Entry[] {
  const found = index.entriesAt(anchors);
  const exact = found.filter(({ rule }) => formatLine(rule) === text);
  const named = exact.find((entry) => book.isLive(entry)) ?? exact[0];
  if (named) return [named];
  const live = found.filter((entry) => book.isLive(entry));
  const ofKind = live.filter(({ rule }) => text.startsWith(`${rule.kind} `));
  return ofKind.length > 0 ? ofKind : live;
}

function confirm(book: Book, index: AnchorIndex, verdict: Verdict, targets: Entry[]): void {
  const live = targets.filter((entry) => book.isLive(entry));
  if (live.length === 0) {
    const parsed = splitLine(verdict.text);
    const rule = targets[0]?.rule ?? ('atom' in parsed ? ruleFromLine(parsed.atom) : undefined);
    if (rule) restate(book, index, verdict, rule, targets[0]);
  }
  for (const entry of live) {
    const scope = verdict.scope ?? (entry.everywhere ? 'personal' : entry.scope);
    const { session } = entry;
    const shelf = isStanding(scope) || session === undefined ? book.standing : book.sessionOf(session).shelf;
    const isTheAgents = isUnbacked(entry.authority);
    if (shelf.has(entry) && !isTheAgents)
      Object.assign(entry, { authority: 'confirmed', scope, turn: book.turn, everywhere: false, inRepository: false });
    else {
      book.drop(entry);
      const rule = isTheAgents ? ruleFromLine(entry.rule, entry.rule.checks) : entry.rule;
      restate(book, index, { ...verdict, scope }, rule, entry);
    }
  }
}

function correct(book: Book, index: AnchorIndex, verdict: Verdict, targets: Entry[]): void {
  const rules = rulesOfCorrection(verdict.correction?.trim() ?? '');
  if (rules.length === 0) return confirm(book, index, verdict, targets);
  // Ended first, so that a choice that was misread does not leave a ban behind.
  const live = targets.filter((entry) => book.isLive(entry));
  for (const entry of live) book.endOne(entry, 'replaced');
  for (const rule of rules) restate(book, index, verdict, rule, targets[0] && { ...targets[0], unchecked: false });
}

function rulesOfCorrection(text: string): Rule[] {
  const parsed = parseLine(text);
  if ('atom' in parsed) return [ruleFromLine(parsed.atom)];
  const directives = directivesIn(text);
  const [only] = directives.length === 1 ? directives : [];
  const rule = (only && ruleFromDirective(only, text)) ?? ruleFromWords(text, mergeStances(directives));
  if (rule || !toValue(text)) return rule ? [rule] : [];
  const line = { kind: 'D', subject: 'sys', value: toValue(text) } as const;
  const stance = mergeStances(directives);
  return [{ ...line, ...stance, key: keyOf(line, stance.checks) }];
}

/** States a rule on the verdict's authority, with the history of the entry that it stands for. */
function restate(book: Book, index: AnchorIndex, verdict: Verdict, rule: Rule, from?: Entry): void {
  // With no entry, the person's correction is all the words that there are. Without one, only their place is known.
  const quote = verdict.correction ?? '';
  const evidence =
    from?.evidence ?? verdict.anchors.map((anchor): Evidence => ({ ...anchor, quote, time: verdict.time }));
  const scope = verdict.scope ?? (from?.everywhere ? 'personal' : (from?.scope ?? 'project'));
  const session = from?.session;
  const claim: Claim = {
    rule,
    scope: session === undefined && !isStanding(scope) ? 'project' : scope,
    session,
    authority: 'confirmed',
  };
  const entry = book.state({ ...claim, evidence: evidence[0], recorded: from?.recorded });
  if (entry.count === 1)
    Object.assign(entry, { evidence, count: from?.count ?? 1, habit: from?.habit, unchecked: from?.unchecked });
  for (const anchor of verdict.anchors) index.note(entry, { evidence: { ...anchor, quote: '', time: verdict.time } });
}
