import { proseLines } from '../classify/prose.ts';
import { splitSentences } from '../classify/split.ts';
import type { Statement } from '../classify/types.ts';
import { shortHash } from '../core/hash.ts';
import { type Message, overlaps, type Span } from '../core/message.ts';
import type { Directive } from '../drift/directive.ts';
import { parseDirectives } from '../drift/grammar/index.ts';
import { mineAnswer } from './answers.ts';
import { withoutContent } from './content.ts';
import {
  isStanding,
  type Setting,
  settingOf,
  standingOfDirective,
  standingOfOrder,
  standingOfWords,
} from './duration.ts';
import { findInstructions, isShortChat } from './habits/candidates.ts';
import { MAY_INSTRUCT } from './habits/phrasing.ts';
import { findMeasures, MAY_HOLD_MEASURE } from './measures.ts';
import type { HabitMention, Mention, RuleMention } from './mention.ts';
import { withoutTask } from './occasion.ts';
import { NO_STANCE, ruleFromDirective, ruleFromWords, separateBans, stanceOf } from './rules.ts';
import { reconsidered } from './second-thoughts.ts';

export type { Mention } from './mention.ts';

/** A message with more guesses than this describes a feature, and none of them is kept. */
const MAX_INFERRED = 3;
/** In a brief, how the person wants to work is said at the top or the bottom. */
const EDGE_OF_BRIEF = 500;
const MAX_INSTRUCTION_LINES = 60;
const MAX_INSTRUCTIONS = 24;
const MAX_MEASURED_SENTENCE = 400;
/** A message of up to this many characters beside an instruction says little else. */
const LITTLE_ELSE = 15;

/** Everything in a message that bears on the ledger, in the order of its words. Only the person's messages have any. */
export function mineMessage(message: Message, statements: Statement[]): Mention[] {
  if (message.role !== 'user') return [];
  const { text } = message;
  const prose = proseLines(text);
  const lines = withoutContent(text, prose);
  const own = lines === prose ? statements : statements.filter((one) => lines.some((line) => isWithin(one, line)));
  const setting = settingOf(text, prose, own);
  const read = parseDirectives(text, lines, 'message');
  const said = [...read, ...own];
  const telling =
    setting.form === 'chat'
      ? lines.filter((line) => lines.length === 1 || said.some((one) => overlaps(one, line)))
      : [];
  const { directives, revisions } = reconsidered(text, telling, read);
  const directed = directives.flatMap((directive) => fromDirective(text, directive, setting));
  const mayMeasure = setting.form !== 'document' && MAY_HOLD_MEASURE.test(text);
  const mentions = mayMeasure ? withMeasures(directed, fromMeasures(text, lines)) : directed;
  mentions.push(...fromDecisions(text, setting, mentions));
  if (message.question && !mentions.some(({ act }) => act === 'rule'))
    mentions.push(...mineAnswer(message.question, text));
  const kept =
    mentions.filter(isInferred).length > MAX_INFERRED ? mentions.filter((one) => !isInferred(one)) : mentions;
  return [...revisions, ...kept.sort((a, b) => a.start - b.start), ...fromInstructions(text, lines, setting, kept)];
}

function quoted(text: string, { start, end }: Span): Span & { quote: string } {
  return { start, end, quote: text.slice(start, end) };
}

function isWithin(inner: Span, outer: Span): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}

function isInferred(mention: Mention): boolean {
  return mention.act === 'rule' && mention.authority === 'inferred';
}

function fromDirective(text: string, directive: Directive, setting: Setting): Mention[] {
  const words = quoted(text, directive);
  if (directive.act !== 'rule') {
    const scope = directive.act === 'revoke' ? 'project' : directive.scope === 'session' ? 'session' : 'turn';
    return [
      {
        act: 'lift',
        ...words,
        ...stanceOf(directive),
        scope,
        ...(directive.undoesLast && { undoesLast: true }),
        ...(directive.freesLast && { freesLast: directive.freesLast }),
      },
    ];
  }
  const standing = standingOfDirective(directive, words.quote, setting);
  if (standing) {
    const ownWords = isStanding(standing.scope) ? words.quote : withoutTask(words.quote);
    const bans = separateBans(directive, words.quote);
    const rules = bans.length > 0 ? bans : [ruleFromDirective(directive, ownWords) ?? []].flat();
    if (rules.length > 0) return rules.map((rule) => ({ act: 'rule', ...words, ...standing, rule }));
  }
  // "Use the staging key" is no rule, but it is a direct order.
  return directive.allowed.length > 0 ? [{ act: 'lift', ...words, ...stanceOf(directive), scope: 'turn' }] : [];
}

function isTaken(span: Span, mentions: Mention[]): boolean {
  return mentions.some(
    (mention) =>
      (mention.act === 'rule' || (mention.act === 'lift' && isStanding(mention.scope))) && overlaps(mention, span),
  );
}

/** A measure words a number better than the grammar's limit does, and takes over its check and its scope. */
function withMeasures(directed: Mention[], measures: RuleMention[]): Mention[] {
  const kept = new Set(directed);
  const added = measures.flatMap((measure) => {
    const same = directed.find(
      (one): one is RuleMention =>
        kept.has(one) &&
        one.act === 'rule' &&
        one.rule.kind === 'N' &&
        overlaps(one, measure) &&
        digitsOf(one) === digitsOf(measure),
    );
    if (!same) return [measure];
    kept.delete(same);
    return [{ ...measure, scope: same.scope, rule: { ...measure.rule, ...stanceOf(same.rule) } }];
  });
  return [...kept, ...added];
}

function digitsOf({ rule }: RuleMention): string {
  return rule.value.replace(/^p\d+|\D/g, '');
}

function fromMeasures(text: string, lines: Span[]): RuleMention[] {
  const sentences = lines
    .filter((line) => MAY_HOLD_MEASURE.test(text.slice(line.start, line.end)))
    .flatMap((line) => splitSentences(text, line))
    .filter((sentence) => sentence.end - sentence.start <= MAX_MEASURED_SENTENCE);
  return sentences.flatMap((sentence) => {
    const words = quoted(text, sentence);
    return findMeasures(words.quote).map(({ subject, value, variant }): RuleMention => {
      const slot = `N ${subject} ${variant}`.trim();
      const key = `N ${subject} ${value}`.toLowerCase();
      return {
        act: 'rule',
        ...words,
        scope: 'project',
        authority: 'explicit',
        rule: { kind: 'N', subject, value, ...NO_STANCE, key, slot },
      };
    });
  });
}

/** Decisions that neither the grammar nor a measure accounts for. */
function fromDecisions(text: string, setting: Setting, earlier: Mention[]): RuleMention[] {
  return setting.statements.flatMap((statement): RuleMention[] => {
    if (statement.type !== 'decision' && statement.type !== 'task') return [];
    const words = quoted(text, statement);
    const standing =
      statement.type === 'task' ? standingOfOrder(statement, setting) : standingOfWords(statement, statement, setting);
    const rule = standing && !isTaken(statement, earlier) && ruleFromWords(words.quote);
    return standing && rule ? [{ act: 'rule', ...words, ...standing, rule }] : [];
  });
}

function fromInstructions(text: string, lines: Span[], setting: Setting, mentions: Mention[]): HabitMention[] {
  const requests = setting.statements.filter(({ type }) => type === 'task' || type === 'decision' || type === 'intent');
  const isShort = isShortChat(text);
  if (!isShort && requests.length === 0 && !MAY_INSTRUCT.test(text)) return [];
  const instructions = lines
    .filter((line) => setting.form === 'chat' || line.start < EDGE_OF_BRIEF || line.end > text.length - EDGE_OF_BRIEF)
    .filter(
      (line) =>
        isShort ||
        requests.some((request) => overlaps(request, line)) ||
        MAY_INSTRUCT.test(text.slice(line.start, line.end)),
    )
    .slice(0, MAX_INSTRUCTION_LINES)
    .flatMap((line) => findInstructions(text, line))
    .slice(0, MAX_INSTRUCTIONS);
  if (instructions.length === 0) return [];
  const copy = shortHash(text.toLowerCase().replace(/\s+/g, ' ').trim());
  return instructions.map(({ terms, theme, gist, strength, ...span }): HabitMention => {
    const words = quoted(text, span);
    const stated = gist
      ? undefined
      : mentions.find((one): one is RuleMention => one.act === 'rule' && overlaps(one, span));
    const rule = strength === 'bare' ? undefined : ruleFromWords(gist ?? words.quote, stated?.rule, 'workflow');
    return {
      act: 'habit',
      ...words,
      terms,
      copy,
      alone: text.length - words.quote.length <= LITTLE_ELSE,
      ...(strength && { strength }),
      ...(theme && { theme }),
      ...(rule && { rule }),
      ...(stated && isStanding(stated.scope) && { standsAs: stated.rule.key }),
    };
  });
}
