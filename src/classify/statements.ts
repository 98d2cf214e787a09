import { frameOf, type Message, type Span } from '../core/message.ts';
import { classifyLine } from './cascade.ts';
import type { Memory } from './memory.ts';
import { either, endOfMatch } from './patterns.ts';
import { proseLines } from './prose.ts';
import { hasOnlyCancelledMarkers, isBareAcknowledgement, isTagRule, matchRules } from './rules/match.ts';
import { splitClauses, splitSentences } from './split.ts';
import { KIND_OF_TYPE, type Classification, type Kind, type Statement } from './types.ts';

const BULLET = /(?:[-*+•]|\d{1,3}[.)]|#{1,6})[ \t]+/y;
const CHECKBOX = /[-*+][ \t]*\[([ xX])\](?!\()[ \t]*/y;
const KIND_OF_SECTION = new Map<string, Kind>([
  ['intent', 'intent'],
  ['decision', 'decision'],
  ['results', 'outcome'],
  ['outcome', 'outcome'],
]);
/** Signals cut short by their writer, whose full text is in the transcript, and fragments of code. */
const BROKEN_SIGNAL = either([/\.\.\.\[truncated\]$/, /^[\w.]+\([^)=]*=/, /^[A-Z\d]+_[A-Z\d_]+(?: \S+){0,2}$/]);

type Classify = (span: Span) => Statement;

/** What a message decides, asks for, wants or reports: its classified sentences, clauses and checklist items. */
export function findStatements(message: Message, memory?: Memory, options: { rulesOnly?: boolean } = {}): Statement[] {
  const { text, role } = message;
  const isSignal = message.origin === 'signals';
  const section = isSignal ? message.section?.toLowerCase().replace(/:$/, '') : undefined;
  const isPersonal = isSignal ? section !== undefined : role === 'user';
  const settings = { memory, rulesOnly: options.rulesOnly || isSignal || !isPersonal };
  const classify: Classify = (span) =>
    statementOf(span, classifyLine(text.slice(span.start, span.end), isPersonal ? 'user' : 'summary', settings));

  const keepsOutcomes = reportsOutcomes(message);
  const counts = ({ type, rule }: Statement): boolean => {
    if (KIND_OF_TYPE[type] === 'outcome') return keepsOutcomes;
    return isPersonal ? type !== 'none' : KIND_OF_TYPE[type] !== 'intent' && isTagRule(rule);
  };
  // Where only tags can count, most lines need no further look.
  const cut = isPersonal || keepsOutcomes ? partsOf : possiblyTagged;

  const statements: Statement[] = [];
  for (const line of proseLines(text)) {
    const item = checklistItem(text, line);
    if (item) {
      if (item.start < item.end) statements.push(item);
      continue;
    }
    const content = { start: Math.max(line.start, endOfMatch(BULLET, text, line.start)), end: line.end };
    if (isSignal && isSignalNoise(text.slice(content.start, content.end))) continue;
    const found = section ? inSection(text, content, section, classify) : cut(text, content).map(classify);
    for (const statement of found) if (counts(statement)) statements.push(statement);
  }
  return statements;
}

function statementOf({ start, end }: Span, { type, confidence, source, rule, scope }: Classification): Statement {
  return scope ? { start, end, type, confidence, source, rule, scope } : { start, end, type, confidence, source, rule };
}

function checklistItem(text: string, line: Span): Statement | null {
  CHECKBOX.lastIndex = line.start;
  const box = CHECKBOX.exec(text);
  if (!box) return null;
  const start = line.start + box[0].length;
  return {
    start,
    end: line.end,
    type: 'task',
    confidence: 0.95,
    source: 'words',
    rule: 'checklist',
    ticked: box[1] !== ' ',
  };
}

function isSignalNoise(words: string): boolean {
  return BROKEN_SIGNAL.test(words) || proseLines(words).length === 0;
}

/** The clauses of a line. A tag speaks for its whole line. */
function partsOf(text: string, line: Span): Span[] {
  const parts: Span[] = [];
  for (const sentence of splitSentences(text, line))
    for (const clause of splitClauses(text, sentence)) parts.push(clause);
  if (parts.length < 2) return parts;
  return isTagRule(matchRules(text.slice(line.start, line.end), 'user')?.rule ?? null) ? [line] : parts;
}

/** A signal takes its header's bucket. It is cut as the transcript's copy of it is, so that the two merge. */
function inSection(text: string, line: Span, section: string, classify: Classify): Statement[] {
  const kind = KIND_OF_SECTION.get(section);
  if (!kind) return [];
  const agreeing = partsOf(text, line)
    .map(classify)
    .filter(({ type }) => KIND_OF_TYPE[type] === kind);
  if (agreeing.length > 0) return agreeing;
  const words = text.slice(line.start, line.end);
  if (isBareAcknowledgement(words) || hasOnlyCancelledMarkers(words)) return [];
  const type = section === 'results' ? 'result' : kind;
  return [{ ...line, type, confidence: 0.8, source: 'words', rule: 'signal-section' }];
}

function possiblyTagged(text: string, line: Span): Span[] {
  return /[:[]/.test(text.slice(line.start, line.end)) ? [line] : [];
}

/** Agents and tools report outcomes all day, so theirs are left out, also where a signal repeats them. */
function reportsOutcomes(message: Message): boolean {
  if (message.origin === 'signals') return ['user_msg', 'system_note'].includes(frameOf(message));
  return message.role === 'user' || message.role === 'summary';
}
