import { splitSentences } from '../../classify/split.ts';
import type { Span } from '../../core/message.ts';
import type { Check } from '../check.ts';
import type { Directive } from '../directive.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { mayDirect } from './gate.ts';
import { inlineLead, type Item, Outline, unwrapped } from './markdown.ts';
import { exceptFrom, liftOf } from './permission.ts';
import { readSentence, type Said } from './read/sentence.ts';
import { relented } from './relent.ts';
import { ruleOf } from './rule.ts';
import { endsWithMacro, tokenize } from './tokens.ts';

/** A longer sentence is pasted matter, and is not read. */
const MAX_SENTENCE_LENGTH = 1000;
/** How far beside a sentence to look for what it is about. */
const CONTEXT_LENGTH = 80;
const MAX_LABEL_LENGTH = 50;

function sentencesOf(text: string, line: Span): Span[] {
  const sentences: Span[] = [];
  for (const sentence of splitSentences(text, line)) {
    const last = sentences.at(-1);
    if (last && endsWithMacro(text, last.end)) last.end = sentence.end;
    else sentences.push(sentence);
  }
  return sentences;
}

/** A rule on how code is written holds where its section says, unless it names a place itself. */
function placed(check: Check, places: string[] | undefined): Check {
  const isAboutCode = check.kind === 'construct' || check.kind === 'text' || check.kind === 'boundary';
  return places && isAboutCode && !check.in && !check.except_in ? { ...check, in: places } : check;
}

/** Reads sentences in order, each in the light of the one before. */
class Discourse {
  readonly directives: Directive[] = [];
  private previous?: Span;
  /** The rule of the sentence before, which an exception may still narrow. */
  private open?: Directive;
  /** "X is deprecated.", which a "Use Y." may still make a rule. */
  private obsolete?: { start: number; said: Said[] };

  constructor(
    private readonly text: string,
    private readonly fromFile: boolean,
  ) {}

  skip(words: Span): void {
    this.previous = words;
    this.open = this.obsolete = undefined;
  }

  read(item: Item): void {
    const { text } = this;
    const label = inlineLead(text.slice(item.start, Math.min(item.end, item.start + MAX_LABEL_LENGTH)));
    const sentences = sentencesOf(text, { start: item.start + (label?.length ?? 0), end: item.end });
    for (const [at, sentence] of sentences.entries()) {
      const lead = at === 0 ? (label?.lead ?? item.lead) : undefined;
      if (lead || mayDirect(text, sentence.start, sentence.end)) this.readOne(sentence, item, lead);
      else this.skip(sentence);
    }
  }

  private readOne(sentence: Span, item: Item, lead: string | undefined): void {
    const { fromFile, directives, open } = this;
    const quote = { start: lead ? item.start : sentence.start, end: sentence.end };
    const clauses = this.clausesIn(sentence);
    let before: Clause[] | undefined;
    const earlier = (): Clause[] => (before ??= this.clausesBefore());
    const count = directives.length;
    this.compile(readSentence(clauses, { fromFile, lead, conditional: item.conditional, earlier }), quote, item);
    const isSettled = open || directives.slice(count).some(({ act, allows }) => act === 'rule' || allows?.length);
    if (!fromFile && !isSettled) directives.push(...relented(clauses, earlier, quote));
    this.previous = sentence;
  }

  private clausesIn({ start, end }: Span): Clause[] {
    return end - start > MAX_SENTENCE_LENGTH ? [] : clausesOf(tokenize(this.text.slice(start, end)));
  }

  private clausesBefore(): Clause[] {
    const sentence = this.previous && sentencesOf(this.text, this.previous).at(-1);
    return sentence ? this.clausesIn(sentence) : [];
  }

  private compile(all: Said[], quote: Span, item: Item): void {
    const undo = all.findLastIndex(({ stance }) => stance === 'undo');
    if (undo === 0 && !this.fromFile) this.undo(quote);
    const said = all.slice(undo + 1);
    const rule = this.ruleIn(said, quote, item);
    const open = rule ?? this.open;
    this.open = rule;
    for (const one of said) {
      if (one.stance === 'ban' || one.stance === 'obsolete' || (rule && one.stance === 'choose')) continue;
      const left = open && exceptFrom(open, one);
      if (open && left) Object.assign(open, { checks: left, end: quote.end });
      else if (!this.fromFile) this.directives.push(...liftOf(one, quote, rule));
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
    if (fromFile) rule.checks = rule.checks.map((check) => placed(check, item.places));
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
    const item =
      fromFile || outline.governs(line) || mayDirect(text, line.start, line.end) ? outline.read(line) : undefined;
    if (item) discourse.read(item);
    else discourse.skip(line);
  }
  return discourse.directives;
}
