import { findStatements } from '../../src/classify/statements.ts';
import type { Message } from '../../src/core/message.ts';
import type { Verdict } from '../../src/core/verdict.ts';
import { anchorsOf } from '../../src/intentcode/anchors.ts';
import { type Facts, foldLedger, type Turn } from '../../src/intentcode/fold.ts';
import { atomsInForce } from '../../src/intentcode/in-force.ts';
import { mineMessage } from '../../src/intentcode/mine.ts';
import { formatLine, parseLine } from '../../src/intentcode/parse.ts';
import type { Atom, RecordedAtom } from '../../src/intentcode/types.ts';
import { parseSharedFile } from '../../src/intentcode/shared-file.ts';
import { SHARED_FILE } from '../../src/intentcode/types.ts';

export const HOUR = 3_600_000;

/** A project's facts, written in the order they happen, an hour apart. */
export class History {
  facts: Facts = { turns: [], files: [], recorded: [], verdicts: [], personal: [] };
  time = Date.UTC(2026, 0, 1);

  say(text: string, session = 'one', more: Partial<Turn & Message> = {}) {
    const id = `m${this.facts.turns.length}`;
    const message: Message = {
      id,
      agent: 'claude-code',
      session,
      time: (this.time += HOUR),
      role: 'user',
      text,
      ...more,
    };
    // Mentions are stored as JSON before they are folded.
    const mentions = JSON.parse(JSON.stringify(mineMessage(message, findStatements(message))));
    this.facts.turns.push({ message: id, session, time: message.time, mentions, ...more });
    return this;
  }

  /** Each text in a session of its own. */
  sayApart(...texts: string[]) {
    for (const text of texts) this.say(text, `session-${this.facts.turns.length}`);
    return this;
  }

  record(line: string, more: Partial<RecordedAtom> = {}) {
    const parsed = parseLine(line);
    if ('reason' in parsed) throw new Error(parsed.reason);
    const id = `r${this.facts.recorded.length}`;
    const time = (this.time += HOUR);
    this.facts.recorded.push({
      ...parsed.atom,
      id,
      time,
      scope: 'project',
      authority: 'explicit',
      checks: [],
      ...more,
    });
    return this;
  }

  file(path: string, text: string) {
    this.facts.files.push({
      path,
      text,
      time: this.time,
      parseShared: path === SHARED_FILE ? parseSharedFile : undefined,
    });
    return this;
  }

  judge(action: Verdict['action'], words: string, more: Partial<Verdict> = {}, session?: string) {
    const atom = this.atom(words, session);
    const id = `v${this.facts.verdicts.length}`;
    const time = (this.time += HOUR);
    this.facts.verdicts.push({
      id,
      target: 'atom',
      anchors: anchorsOf(atom),
      action,
      time,
      text: formatLine(atom),
      ...more,
    });
    return this;
  }

  get ledger() {
    return foldLedger(this.facts);
  }

  atoms(session?: string) {
    return atomsInForce(this.ledger, session);
  }

  lines(session?: string) {
    return this.atoms(session).map(formatLine);
  }

  /** Everything that the checks in force name, as one text. */
  checked(session?: string) {
    return JSON.stringify(this.atoms(session).flatMap(({ checks }) => checks));
  }

  atom(words: string, session?: string): Atom {
    const atom = this.atoms(session).find((one) => formatLine(one).includes(words));
    if (!atom) throw new Error(`No atom has "${words}" among: ${this.lines(session).join(' | ')}`);
    return atom;
  }
}
