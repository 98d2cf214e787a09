import type { Span } from '../../core/message.ts';
import { oneOf } from './lexicon.ts';

/** A line without its Markdown, and what the lines above it add. */
export interface Item extends Span {
  /** The words of a heading, lead-in or mark that makes the item a ban: "avoid", "never edit". */
  lead?: string;
  /** The heading of the section, which may name the part of the code that it is about. */
  heading?: string;
}

const HEADING = /^#{1,6}\s+/;
const BULLET = /^(?:>\s*)?(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ x]\]\s+)?/i;
const CROSS = /^(?:\*\*)?(?:❌|🚫|⛔|✗|✘|🛑)️?\s*/u;
const TICK = /^(?:\*\*)?(?:✅|✓|✔)/u;
const MAX_LEAD_LENGTH = 90;

const THINGS =
  '(patterns|practices|actions|commands|operations|libraries|packages|dependencies|apis|things|list|rules|)';
const isBanTitle =
  oneOf(`(you|agents|claude|the agent|ai|) (never|dont|donts|do not|do nots|must not|must never|should not|should never) (do|ever|) (this|these|the following|any of the following|list|),
  (what|things) (not to do|to avoid|to never do|never to do|you must not do|you should never do|you must never do), avoid (these|the following|), ${THINGS} to avoid,
  (strictly|) (forbidden|prohibited|banned|disallowed|not allowed) ${THINGS}, (anti-patterns|antipatterns|anti patterns) (to avoid|), hard nos, no-gos, (absolute|) prohibitions, ask (first|before), requires approval`);
const isProtectedTitle = oneOf(
  '(protected|read-only|off-limits|off limits|frozen) (files|paths|directories|folders|areas|), files (you must not|not to|to never|never to) (edit|modify|touch|change)',
);
const VERB_LEAD =
  /\b(?:never|dont|do not|must not) (?:ever |manually |directly )?(edit|modify|touch|change|use|run|import|commit|delete|install)(?: or \w+)?(?: any of)?(?: these| the following)?(?: files| commands| directories| packages| directly| manually)*$/;

/** The lead that a heading or lead-in gives to the items under it. */
function leadOf(line: string): string | undefined {
  if (line.length > MAX_LEAD_LENGTH) return undefined;
  const words = line
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .replaceAll(/[^a-z -]+/g, ' ')
    .replaceAll(/\s+/g, ' ')
    .trim();
  if (isBanTitle(words)) return 'avoid';
  if (isProtectedTitle(words)) return 'never touch';
  const verb = VERB_LEAD.exec(words)?.[1];
  return verb && `never ${verb}`;
}

/** Walks the lines of a list or a rules file, and keeps track of what governs them. */
export class Outline {
  private heading?: string;
  private lead?: string;
  /** A lead-in that is itself a bullet governs only what is indented further. */
  private leadIndent = -1;

  constructor(private readonly text: string) {}

  /** Whether the next line is a ban even if it has no cue. */
  governs(line: Span): boolean {
    return (
      this.lead !== undefined ||
      CROSS.test(this.text.slice(line.start, Math.min(line.end, line.start + 12)).replace(BULLET, ''))
    );
  }

  /** Nothing for a heading or a lead-in. */
  read(line: Span): Item | undefined {
    const words = this.text.slice(line.start, line.end);
    const bullet = BULLET.exec(words)?.[0].length ?? 0;
    const indent = this.indentOf(line);
    const title = HEADING.exec(words)?.[0].length;
    const crossed = CROSS.exec(words.slice(bullet))?.[0].length ?? 0;
    if (title || (!bullet && !crossed) || indent <= this.leadIndent) this.lead = undefined;
    if (title) this.heading = words.slice(title);
    if (title || /:\**$|^\*\*[^*]+\*\*$/.test(words.slice(bullet))) {
      const lead = leadOf(words.slice(bullet));
      if (lead || !bullet) [this.lead, this.leadIndent] = [lead, bullet ? indent : -1];
      if (lead) return undefined;
    }
    const lead = TICK.test(words.slice(bullet)) ? undefined : (this.lead ?? (crossed ? 'avoid' : undefined));
    return { start: line.start + (title ?? bullet) + crossed, end: line.end, lead, heading: this.heading };
  }

  private indentOf(line: Span): number {
    let start = line.start;
    while (this.text[start - 1] === ' ' || this.text[start - 1] === '\t') start--;
    return line.start - start;
  }
}

/** The same lead on one line: "Never: a, b" or "**Forbidden**: a". */
export function inlineLead(words: string): { lead: string; length: number } | undefined {
  const label = /^[^:`]{2,40}:\**\s/.exec(words)?.[0];
  const lead = label && leadOf(label);
  return label && lead ? { lead, length: label.length } : undefined;
}
