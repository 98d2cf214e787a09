import { splitSentences } from '../../classify/split.ts';
import type { Span } from '../../core/message.ts';

import type { Check } from '../check.ts';
import type { Directive } from '../directive.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { idleConceded } from './concession.ts';
import { byConvention, recommendedIn, reconciled } from './convention.ts';
import { mayDirect } from './gate.ts';
import { withoutInsistence } from './insistence.ts';
import { inlineLead, type Item, Outline, unwrapped } from './markdown.ts';
import { exceptFrom, liftOf } from './permission.ts';
import { readGist } from './read/gist.ts';
import { readSentence, type Said } from './read/sentence.ts';
import { relented } from './relent.ts';
import { exempt } from '../lift.ts';
import { isAfterthought, isYielding, placeIn } from './tone.ts';
import { ruleOf } from './rule.ts';
import { endsWithMacro, tokenize } from './tokens.ts';

/** A longer sentence is pasted matter, and is not read. */
const MAX_SENTENCE_LENGTH = 1000;
/** How far beside a sentence to look for what it is about. */
const CONTEXT_LENGTH = 80;
const MAX_LABEL_LENGTH = 50;
/** A text up to this long is read whole. In a longer one, only sentences with a sign of a rule are. */
const SHORT_TEXT = 400;

function sentencesOf(text: string, line: Span): Span[] {
  const sentences: Span[] = [];
  for (const sentence of splitSentences(text, line)) {
    const last = sentences.at(-1);
    if (last && endsWithMacro(text, last.end)) last.end = sentence.end;
    else sentences.push(sentence);
  }
  return sentences;
}

/** Reads sentences in order, each in the light of the one before. */
class Discourse {
  readonly directives: Directive[] = [];
  /** What a file offers, which none of its rules may ban. */
  readonly recommended: Check[] = [];
  private previous?: Span;
  private beforePrevious?: Span;
  /** The rule of the sentence before, which an exception may still narrow. */
  private open?: Directive;
  /** "X is deprecated.", which a "Use Y." may still make a rule. */
  private obsolete?: { start: number; said: Said[] };

  constructor(
    private readonly text: string,
    private readonly fromFile: boolean,
  ) {}

  isWorthReading({ start, end }: Span): boolean {
    return this.text.length <= SHORT_TEXT || mayDirect(this.text, start, end);
  }

  skip(words: Span): void {
    this.moveOn(words);
    this.open = this.obsolete = undefined;
  }

  read(item: Item): void {
    const { text } = this;
    // In a file, the next item is about something else.
    if (this.fromFile) this.obsolete = undefined;
    const label = inlineLead(text.slice(item.start, Math.min(item.end, item.start + MAX_LABEL_LENGTH)));
    const sentences = sentencesOf(text, { start: item.start + (label?.length ?? 0), end: item.end });
    for (const [at, sentence] of sentences.entries()) {
      const lead = at === 0 ? (label?.lead ?? item.lead) : undefined;
      if (lead || this.isWorthReading(sentence)) this.readOne(sentence, item, lead);
      else this.skip(sentence);
    }
  }

  private readOne(sentence: Span, item: Item, lead: string | undefined): void {
    const { fromFile, directives, open } = this;
    const quote = { start: lead ? item.start : sentence.start, end: sentence.end };
    const clauses = this.clausesIn(sentence);
    idleConceded(clauses, this.text.slice(sentence.start, Math.min(item.end, sentence.end + CONTEXT_LENGTH)));
    if (clauses.every(({ idle }) => idle) && !this.obsolete) return this.skip(sentence);
    let before: Clause[] | undefined;
    const earlier = (): Clause[] => (before ??= this.clausesBefore());
    const count = directives.length;
    const endsText = this.text.slice(sentence.end, sentence.end + CONTEXT_LENGTH).trim() === '';
    const said = readSentence(clauses, { fromFile, lead, conditional: item.conditional, endsText, earlier });
    this.compile(said, quote, item);
    this.exceptPlaces(clauses, said, this.open ?? open, this.open !== undefined);
    if (!fromFile && !item.conditional && !directives.slice(count).some(({ checks }) => checks.length > 0))
      this.glean(readGist(clauses, earlier), quote, count);
    const isSettled =
      open?.banned.length ||
      directives.slice(count).some(({ banned, allows, freesLast }) => banned.length > 0 || allows?.length || freesLast);
    if (!fromFile && !isSettled) directives.push(...relented(clauses, earlier, quote));
    this.moveOn(sentence);
  }

  private moveOn(words: Span): void {
    this.beforePrevious = this.previous;
    this.previous = words;
  }

  /** A reading with checks takes the place of what the readers made of the sentence, from `count` on. */
  private glean(said: Said[], quote: Span, count: number): void {
    const rule = ruleOf(said, quote, false, this.text.slice(quote.start, quote.end));
    if (rule?.checks.length) this.directives.splice(count, Infinity, (this.open = rule));
  }

  /** "…, tests aside", "That doesn't apply to scripts/": a folder that is named after a rule, and not bound by it, is left out. */
  private exceptPlaces(clauses: Clause[], said: Said[], rule: Directive | undefined, isSameSentence: boolean): void {
    const lastBan = clauses.findLastIndex((clause) =>
      said.some((one) => one.clause === clause && one.stance === 'ban'),
    );
    if (!rule || (isSameSentence && lastBan < 0)) return;
    const places = clauses
      .slice(lastBan + 1)
      .filter((clause) => !clause.idle && (isYielding(clause) || (isSameSentence && isAfterthought(clause))))
      .flatMap(({ tokens }) => tokens.flatMap((token) => placeIn(token) ?? []))
      .filter((place) => !/\.\w+$/.test(place) && !JSON.stringify(rule.checks).includes(`"${place}"`));
    if (places.length > 0)
      rule.checks = rule.checks.flatMap((check) => (check.kind === 'command' ? [check] : exempt(check, places)));
  }

  private clausesIn({ start, end }: Span): Clause[] {
    return end - start > MAX_SENTENCE_LENGTH ? [] : clausesOf(tokenize(withoutInsistence(this.text.slice(start, end))));
  }

  private lastClausesIn(words: Span | undefined): Clause[] {
    const sentence = words && sentencesOf(this.text, words).at(-1);
    return sentence ? this.clausesIn(sentence) : [];
  }

  /** "That's Ann's" stands between a name and its pronoun, and is about the same thing. */
  private clausesBefore(): Clause[] {
    const clauses = this.lastClausesIn(this.previous);
    const [first, owner] = clauses.at(-1)?.tokens.slice(-2) ?? [];
    const namesOwner = first?.word === 'thats' && /['’]s$|^mine$/.test(owner?.text ?? '');
    return namesOwner ? [...this.lastClausesIn(this.beforePrevious), ...clauses] : clauses;
  }

  private compile(all: Said[], quote: Span, item: Item): void {
    const undo = all.findLastIndex(({ stance }) => stance === 'undo');
    if (undo === 0 && !this.fromFile) this.undo(quote);
    const said = all.slice(undo + 1);
    const rule = this.ruleIn(said, quote, item);
    const open = rule ?? this.open;
    this.open = rule;
    if (this.fromFile)
      this.recommended.push(...recommendedIn(said.filter(({ stance }) => !open || stance === 'choose')));
    const firstBan = said.findIndex(({ stance }) => stance === 'ban');
    for (const [at, one] of said.entries()) {
      if (one.stance === 'ban' || one.stance === 'obsolete' || (rule && one.stance === 'choose')) continue;
      const left = open && exceptFrom(open, one);
      // "You can edit tests, but don't delete any": a ban is not undone by the permission that it limits.
      const leadsBan = rule !== undefined && at < firstBan;
      if (open && left && !(leadsBan && left.length === 0)) Object.assign(open, { checks: left, end: quote.end });
      else if (!this.fromFile)
        this.directives.splice(leadsBan ? this.directives.lastIndexOf(rule) : Infinity, 0, ...liftOf(one, quote, rule));
    }
  }

  private ruleIn(said: Said[], quote: Span, item: Item): Directive | undefined {
    const { text, fromFile, obsolete } = this;
    const context = text.slice(
      Math.max(item.start, quote.start - CONTEXT_LENGTH),
      Math.min(item.end, quote.end + CONTEXT_LENGTH),
    );
    const span = { start: obsolete?.start ?? quote.start, end: quote.end };
    const rule = ruleOf([...(obsolete?.said ?? []), ...said], span, fromFile, context);
    const waiting = rule ? [] : said.filter(({ stance }) => stance === 'obsolete');
    this.obsolete = waiting.length > 0 ? { start: quote.start, said: waiting } : undefined;
    if (!rule) return undefined;
    if (fromFile) rule.checks = byConvention(rule.checks, said, item.places, text.slice(quote.start, quote.end));
    this.directives.push(rule);
    return rule;
  }

  private undo(quote: Span): void {
    if (this.open) this.directives.splice(this.directives.lastIndexOf(this.open), 1);
    else this.directives.push({ ...quote, act: 'revoke', banned: [], allowed: [], checks: [], undoesLast: true });
    this.open = undefined;
  }
}

/**
 * The rules, revocations and permissions in a message or a rules file, in the order in which they were said.
 * `lines` are the spans of the speaker's own prose.
 */
export function parseDirectives(text: string, lines: Span[], origin: 'message' | 'file'): Directive[] {
  const fromFile = origin === 'file';
  const discourse = new Discourse(text, fromFile);
  const outline = new Outline(text);

  for (const line of fromFile ? unwrapped(text, lines) : lines) {
    const item = fromFile || outline.governs(line) || discourse.isWorthReading(line) ? outline.read(line) : undefined;
    if (item) discourse.read(item);
    else discourse.skip(line);
  }
  return fromFile ? reconciled(discourse.directives, discourse.recommended) : discourse.directives;
}
