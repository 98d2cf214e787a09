import type { Span } from '../core/message.ts';
import {
  CODE_END,
  COLUMNS,
  COMMIT,
  COMMIT_OR_REQUEST,
  DIFF_BODY,
  DIFF_START,
  FRAMING,
  MACHINE_START,
  OUTPUT_START,
  SPEECH,
} from './noise.ts';
import { either, isSpace, LETTERS } from './patterns.ts';

const PASTED_START = either([DIFF_START, OUTPUT_START, MACHINE_START]);
const HAS_LETTER = new RegExp(`[${LETTERS}\\u0370-\\u1fff\\u3040-\\ud7ff]`);
const FENCE = /^(?:[-*+] |\d+\. )?(`{3,}(?=[^`]*$)|~{3,4}(?= ?[\w+-]*$))/;
const FENCE_AFTER_PROSE = /^([^`]+)```\w*$/;
/** After this many lines from a program, the lines that follow are taken for its output too. */
const LINES_THAT_START_OUTPUT = 2;

/** The lines of a message that are the speaker's own prose, trimmed, with their bullets. */
export function proseLines(text: string): Span[] {
  const reader = new ProseReader(text);
  for (let start = 0; start < text.length;) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    reader.read(start, end);
    start = end + 1;
  }
  return reader.finish();
}

export function trimmed(text: string, start: number, end: number): Span {
  while (start < end && isSpace(text.charCodeAt(start))) start++;
  while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
  return { start, end };
}

class ProseReader {
  private readonly lines: Span[] = [];
  /** The marks that opened the current fence. */
  private fence = '';
  private inDiff = false;
  /** How many lines of a program's output came just before. */
  private pasted = 0;
  /** Whether indented lines belong to something pasted above them, even across blank lines. */
  private underPaste = false;
  /** Where in `lines` the current run of adjacent lines starts, and whether a commit is among them. */
  private runStart = 0;
  private runHasCommit = false;

  constructor(private readonly text: string) {}

  read(start: number, end: number): void {
    const span = trimmed(this.text, start, end);
    const line = this.text.slice(span.start, span.end);
    if (this.fence) return this.readFenced(line, span);
    this.inDiff &&= DIFF_BODY.test(this.text.slice(start, end));
    if (line === '') this.pasted = 0;
    else if (this.inDiff || this.opensFence(line, span, span.start - start)) this.pasted = 0;
    else if (!this.isPasted(line, span.start - start) && !FRAMING.test(line) && HAS_LETTER.test(line)) {
      this.runHasCommit ||= COMMIT.test(line);
      this.lines.push(span);
      return;
    }
    this.endRun();
  }

  finish(): Span[] {
    this.endRun();
    return this.lines;
  }

  private opensFence(line: string, span: Span, indent: number): boolean {
    // Compilers underline with tildes.
    if (indent > 0 && line.startsWith('~')) return false;
    this.fence = FENCE.exec(line)?.[1] ?? '';
    if (this.fence) return true;
    const prose = line.includes('```') ? FENCE_AFTER_PROSE.exec(line)?.[1] : undefined;
    if (prose === undefined) return false;
    this.read(span.start, span.start + prose.length);
    this.fence = '```';
    return true;
  }

  private readFenced(line: string, span: Span): void {
    const after = this.fence.length;
    if (line.endsWith(this.fence)) this.fence = '';
    else if (line.startsWith(`${this.fence} `)) {
      this.fence = '';
      if (SPEECH.test(line.slice(after).trim())) this.lines.push(trimmed(this.text, span.start + after, span.end));
    }
  }

  private isPasted(line: string, indent: number): boolean {
    if (PASTED_START.test(line) || CODE_END.test(line.slice(-2)) || COLUMNS.test(line)) {
      this.inDiff = DIFF_START.test(line);
      this.pasted += OUTPUT_START.test(line) ? LINES_THAT_START_OUTPUT : 1;
      this.underPaste = true;
      return true;
    }
    if (this.underPaste && indent >= 2) return true;
    if (this.pasted >= LINES_THAT_START_OUTPUT && !SPEECH.test(line)) return true;
    this.pasted = 0;
    this.underPaste = false;
    return false;
  }

  private endRun(): void {
    if (this.runHasCommit) {
      for (const line of withoutCommitRuns(this.text, this.lines.splice(this.runStart))) this.lines.push(line);
    }
    this.runStart = this.lines.length;
    this.runHasCommit = false;
  }
}

/** Drops two or more adjacent subjects of commits, unless every one of them could be a typed request. */
function withoutCommitRuns(text: string, adjacent: Span[]): Span[] {
  const kept: Span[] = [];
  let subjects = 0;
  let certain = false;
  const endSubjects = (): void => {
    if (certain && subjects >= 2) kept.length -= subjects;
    subjects = 0;
    certain = false;
  };
  for (const span of adjacent) {
    const line = text.slice(span.start, span.end);
    const isCommit = COMMIT.test(line);
    certain ||= isCommit;
    if (isCommit || COMMIT_OR_REQUEST.test(line)) subjects++;
    else endSubjects();
    kept.push(span);
  }
  endSubjects();
  return kept;
}
