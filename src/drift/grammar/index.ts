import { splitSentences } from '../../classify/split.ts';
import type { Span } from '../../core/message.ts';
import type { Directive } from '../directive.ts';
import { exempt, narrow } from '../lift.ts';
import { actionsOf } from './actions.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { liftOf, ruleOf } from './compile.ts';
import { mayDirect } from './gate.ts';
import { inlineLead, type Item, Outline } from './markdown.ts';
import { placesOf } from './resolve/reach.ts';
import { readSentence, type Said } from './sentence.ts';
import { tokenize } from './tokens.ts';

/** A longer sentence is pasted matter, and is not read. */
const MAX_SENTENCE_LENGTH = 1000;

class Reader {
  readonly directives: Directive[] = [];
  private previous?: Span;
  /** The rule of this sentence or the one before, which an exception may still narrow. */
  private open?: Directive;

  constructor(
    private readonly text: string,
    private readonly fromFile: boolean,
  ) {}

  skip(line: Span): void {
    this.previous = line;
    this.open = undefined;
  }

  read(item: Item): void {
    const label = inlineLead(this.text.slice(item.start, Math.min(item.end, item.start + 50)));
    let lead = label?.lead ?? item.lead;
    for (const sentence of splitSentences(this.text, { start: item.start + (label?.length ?? 0), end: item.end })) {
      if (lead || mayDirect(this.text, sentence.start, sentence.end)) {
        const earlier = (): Clause[] => this.clausesBefore();
        const said = readSentence(this.clausesIn(sentence), { fromFile: this.fromFile, lead, earlier });
        this.compile(said, label && lead ? { start: item.start, end: sentence.end } : sentence);
        this.previous = sentence;
      } else this.skip(sentence);
      lead = undefined;
    }
  }

  private clausesIn(sentence: Span): Clause[] {
    return sentence.end - sentence.start > MAX_SENTENCE_LENGTH ? [] : clausesOf(tokenize(this.text, sentence));
  }

  private clausesBefore(): Clause[] {
    const sentence = this.previous && splitSentences(this.text, this.previous).at(-1);
    return sentence ? this.clausesIn(sentence) : [];
  }

  private compile(all: Said[], span: Span): void {
    const undo = all.findLastIndex(({ stance }) => stance === 'undo');
    if (undo >= 0) this.undo(span, undo > 0);
    const said = all.slice(undo + 1);
    const rule = ruleOf(said, span, this.fromFile);
    if (rule) this.directives.push(rule);
    const open = rule ?? this.open;
    this.open = rule;
    for (const one of said) {
      if (one.stance === 'ban' || one.stance === 'obsolete' || (rule && one.stance === 'choose')) continue;
      if (open && (one.stance === 'allow' || one.stance === 'exempt') && this.except(open, one, span)) continue;
      // What follows a ban in its sentence says what to do instead, and permits nothing.
      const lift =
        this.fromFile ||
        one.stance === 'exempt' ||
        (rule?.banned.length && one.stance === 'order' && !one.clause.changed)
          ? undefined
          : liftOf(one, span);
      if (lift) this.directives.push(lift);
    }
  }

  private undo(span: Span, withinSentence: boolean): void {
    if (withinSentence || this.fromFile) return;
    if (this.open) this.remove(this.open);
    else this.directives.push({ ...span, act: 'revoke', banned: [], allowed: [], checks: [], undoesLast: true });
    this.open = undefined;
  }

  /** Narrows a rule by the words that follow it: "…except in tests", "…but scripts/ is fine". */
  private except(rule: Directive, said: Said, span: Span): boolean {
    const lift = said.stance === 'allow' ? liftOf(said, span) : undefined;
    const narrowed = lift ? narrow(rule, lift) : rule;
    if (narrowed !== rule) rule.checks = narrowed?.checks ?? [];
    else {
      const items = actionsOf(said.body).flatMap(({ target, modifiers }) =>
        modifiers.length > 0 ? modifiers.flatMap((modifier) => modifier.items) : [target],
      );
      const places = placesOf(items.filter((item) => item.length > 0));
      if (said.stance === 'exempt')
        rule.checks = places?.length ? rule.checks.flatMap((check) => exempt(check, places)) : [];
      else if (
        places?.length &&
        !lift?.allows?.some(
          (check) => check.kind !== 'path' && !(check.kind === 'dependency' && check.names?.[0] === places[0]),
        )
      ) {
        rule.checks = rule.checks.flatMap((check) => (check.kind === 'command' ? [check] : exempt(check, places)));
      } else return false;
    }
    rule.end = span.end;
    return true;
  }

  private remove(directive: Directive): void {
    this.directives.splice(this.directives.lastIndexOf(directive), 1);
  }
}

/**
 * The rules, revocations and permissions in a message or a rules file, in the order in which they were said.
 * `lines` are the spans of the speaker's own prose.
 */
export function parseDirectives(text: string, lines: Span[], origin: 'message' | 'file'): Directive[] {
  const reader = new Reader(text, origin === 'file');
  const outline = new Outline(text);
  for (const line of lines) {
    const item =
      origin === 'file' || mayDirect(text, line.start, line.end) || outline.governs(line)
        ? outline.read(line)
        : undefined;
    if (item) reader.read(item);
    else reader.skip(line);
  }
  return reader.directives;
}
