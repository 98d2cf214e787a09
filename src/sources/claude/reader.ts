import path from 'node:path';
import { type Fields, fieldsOf, listOf, stringOf, textsOf } from '../../core/json.ts';
import { placeOfSlug } from '../slug.ts';
import type { Reader } from '../source.ts';
import { type Entry, type Position, readTranscript, type Said, type TranscriptFormat } from '../transcript.ts';
import { assistantSaid, personAnswered, personSaid } from '../words.ts';
import { toolCalls } from './calls.ts';
import { applyQueueOperation, forgetQueued, type Queue } from './queue.ts';
import { mayHoldWords } from './sieve.ts';

type State = Position & Queue;

const NOT_THE_CONVERSATION = [
  'isSidechain',
  'isMeta',
  'isCompactSummary',
  'isVisibleInTranscriptOnly',
  'isApiErrorMessage',
];
const REFUSAL = /^(?:The user doesn't want to|Permission (?:for|to) )/;
const BEFORE_REFUSAL_WORDS = /the user said:|following reason for the rejection:/i;
const AFTER_REFUSAL_WORDS = "\n\nNote: The user's next message may contain";

export const reader: Reader = {
  read(file, _root, bookmark, brief = false) {
    const format: TranscriptFormat<State> = {
      agent: 'claude',
      // A reply is what shows that a queued message will get no row of its own.
      sieve: (line, state) => mayHoldWords(line, brief && state.delivered.length === 0),
      start: () => ({ session: path.basename(file, '.jsonl'), cwd: '', time: 0, waiting: [], delivered: [] }),
      entriesOf,
      placeWithoutCwd: () => placeOfSlug(path.basename(path.dirname(file))),
    };
    return { ...readTranscript(file, format, bookmark), ...(brief && { brief }) };
  },
  toolCalls,
};

function entriesOf(row: Fields, state: State): Entry[] {
  if (row.type === 'queue-operation') {
    applyQueueOperation(row, state);
    return [];
  }
  if (NOT_THE_CONVERSATION.some((flag) => row[flag] === true)) return [];
  state.cwd = stringOf(row.cwd) || state.cwd;
  state.session = stringOf(row.sessionId) || state.session;
  const entries = saidIn(row).map(({ role, text, origin, question }, index) => {
    return { role, text, origin, question, key: `${stringOf(row.uuid) || state.time + role + text}:${index}` };
  });
  for (const { role, text } of entries) if (role === 'user') forgetQueued(text, state);
  const turnWentOn = row.type !== 'attachment' && entries.length > 0;
  return turnWentOn ? [...state.delivered.splice(0), ...entries] : entries;
}

function saidIn(row: Fields): Said[] {
  const message = fieldsOf(row.message);
  if (row.type === 'assistant') return message.model === '<synthetic>' ? [] : [assistantSaid(textsOf(message.content))];
  if (row.type === 'attachment') return saidMidTurn(fieldsOf(row.attachment));
  if (row.type !== 'user') return [];
  const results = listOf(message.content)
    .map(fieldsOf)
    .filter((block) => block.type === 'tool_result');
  const texts = isFromThePerson(row) ? textsOf(message.content) : [];
  return [
    ...answersIn(fieldsOf(row.toolUseResult)),
    ...results.flatMap((result) => saidInRefusal(result, row)),
    ...(texts.length > 0 ? [personSaid(texts, results.length > 0 ? 'mid_turn' : undefined)] : []),
  ];
}

function isFromThePerson({ origin, promptSource, rowSource, isMeta }: Fields): boolean {
  const isHuman = (fieldsOf(origin).kind ?? 'human') === 'human';
  return isHuman && !isMeta && promptSource !== 'system' && rowSource !== 'hook' && rowSource !== 'harness';
}

function saidMidTurn(attachment: Fields): Said[] {
  const isPrompt = attachment.type === 'queued_command' && (attachment.commandMode ?? 'prompt') === 'prompt';
  return isPrompt && isFromThePerson(attachment) ? [personSaid(textsOf(attachment.prompt), 'mid_turn')] : [];
}

function answersIn({ answers, annotations }: Fields): Said[] {
  return Object.entries(fieldsOf(answers)).map(([question, answer]) => {
    const notes = stringOf(fieldsOf(fieldsOf(annotations)[question]).notes);
    return personAnswered(question, [...new Set([textsOf(answer).join(', '), notes])]);
  });
}

function saidInRefusal(result: Fields, row: Fields): Said[] {
  if (result.is_error !== true || fieldsOf(row.permissionDecision).source === 'hook') return [];
  const text = textsOf(result.content).join('\n');
  if (!REFUSAL.test(text)) return row.holdsPersonsWords === true ? [personSaid([text], 'refusal')] : [];
  const lead = BEFORE_REFUSAL_WORDS.exec(text);
  if (!lead) return [];
  return [personSaid(text.slice(lead.index + lead[0].length).split(AFTER_REFUSAL_WORDS, 1), 'refusal')];
}
