import type { Span } from '../../core/message.ts';
import { oneOf } from './lexicon.ts';

/** A line without its Markdown, and what the lines above it add. */
export interface Item extends Span {
  /** The words of a heading, lead-in or mark that make the item a ban: "avoid", "never edit". */
  lead?: string;
  /** Its lead-in names an occasion: "When releasing:". */
  conditional: boolean;
  /** The part of the project that its section is about. */
  places?: string[];
}

const HEADING = /^#{1,6}\s+/;
const BULLET = /^(?:>\s*)?(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ x]\]\s+)?/i;
const CROSS = /^(?:\*\*)?(?:❌|🚫|⛔|✗|✘|🛑)\uFE0F?\s*/u;
const TICK = /^(?:\*\*)?(?:✅|✓|✔)/u;
const LEAD_IN = /:\**$|^\*\*[^*]+\*\*$/;
const OCCASION = /^\W*(?:when|if|while|during|before|after)\b(?! (?:writing|working|coding|editing))/i;
const LABEL = /^[^:`]{2,40}:\**\s/;
const STARTS_BLOCK = /^(?:[#|>]|\*\*|[\w ]{1,30}: |\p{Extended_Pictographic})/u;
const PART = /\b(?:[Pp]ython|Rust|Go|Java|[Ff]rontend)\b/;
const MAX_LEAD_LENGTH = 90;

const THINGS =
  '(patterns|practices|actions|commands|operations|libraries|packages|dependencies|apis|things|list|rules|)';
const isBanTitle =
  oneOf(`(you|agents|claude|the agent|ai|) (never|dont|donts|do not|do nots|must not|must never|should not|should never) (do|ever|) (this|these|the following|any of the following|list|),
  (what|things) (not to do|to avoid|to never do|never to do|you must not do|you should never do|you must never do), avoid (these|the following|), ${THINGS} to avoid,
  (strictly|) (forbidden|prohibited|banned|disallowed|not allowed) ${THINGS}, (anti-patterns|antipatterns|anti patterns) (to avoid|), hard nos, no-gos, (absolute|) prohibitions`);
const isAskTitle = oneOf('ask (first|before), requires approval');
const isProtectedTitle =
  oneOf(`(protected|read-only|off-limits|off limits|frozen) (files|paths|directories|folders|areas|),
  files (you must not|not to|to never|never to) (edit|modify|touch|change)`);
const isNegation = oneOf('never, dont, not');
const isLeadVerb = oneOf('edit, modify, touch, change, use, run, import, commit, delete, install');
const isLeadFiller = oneOf(
  'ever, manually, directly, or, any, of, these, the, following, files, commands, directories, packages, libraries',
);

/** The lead that a heading or lead-in gives to the items under it. */
function leadOf(line: string): string | undefined {
  if (line.length > MAX_LEAD_LENGTH) return undefined;
  const words =
    line
      .toLowerCase()
      .replaceAll(/['’]/g, '')
      .match(/[a-z][a-z-]*/g) ?? [];
  if (isAskTitle(words.join(' '))) return 'ask before';
  if (isBanTitle(words.join(' '))) return /^(never|dont|do not)\b/.test(words.join(' ')) ? 'dont' : 'avoid';
  if (isProtectedTitle(words.join(' '))) return 'never touch';
  const negation = words.findLastIndex((word) => isNegation(word));
  const rest = words.slice(negation + 1).filter((word) => !isLeadFiller(word));
  return negation >= 0 && rest.length > 0 && rest.every((word) => isLeadVerb(word)) ? `never ${rest[0]}` : undefined;
}

/** The same lead on one line: "Never: a, b" or "**Forbidden**: a". */
export function inlineLead(words: string): { lead: string; length: number } | undefined {
  const label = LABEL.exec(words)?.[0];
  const lead = label && leadOf(label);
  return label && lead ? { lead, length: label.length } : undefined;
}

/** Joins the lines of a paragraph that an editor wrapped, so that no rule loses its ending. */
export function unwrapped(text: string, lines: Span[]): Span[] {
  const joined: Span[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const start = text.slice(line.start, Math.min(line.end, line.start + 40));
    const isNext = last && line.start - last.end < 20 && /^[ \t]*\r?\n[ \t]*$/.test(text.slice(last.end, line.start));
    const isOpen = isNext && text[last.start] !== '#' && !/[.!?:*]/.test(text.charAt(last.end - 1));
    if (isOpen && !BULLET.test(start) && !STARTS_BLOCK.test(start) && !/^[A-Z][a-z']+ |^[A-Z]{2,} [a-z]/.test(start))
      last.end = line.end;
    else joined.push({ ...line });
  }
  return joined;
}

function placesIn(heading: string): string[] | undefined {
  const folder = /[`(]([\w.@-]+\/[\w./@*-]*)[`)]/.exec(heading)?.[1];
  if (folder && !/\.\w+$/.test(folder)) return [folder];
  if (/ and |[&,/]/.test(heading)) return undefined;
  if (/\btest(s|ing)?\b/i.test(heading)) return ['tests'];
  const part = PART.exec(heading)?.[0].toLowerCase();
  return part ? [part] : undefined;
}

/** Walks the lines of a list or a rules file, and keeps track of what governs them. */
export class Outline {
  /** The places of the current heading and those above it, by level. */
  private readonly sections: (string[] | undefined)[] = [];
  private lead?: string;
  private conditional = false;
  /** A lead-in that is itself a bullet governs only what is indented further. */
  private leadIndent = -1;

  constructor(private readonly text: string) {}

  /** Whether the next line may be a ban even if it has no cue. */
  governs(line: Span): boolean {
    if (this.lead !== undefined) return true;
    const isPlain = this.text.charCodeAt(line.start) < 0x2000 && this.text.charCodeAt(line.start + 2) < 0x2000;
    return !isPlain && CROSS.test(this.text.slice(line.start, line.start + 12).replace(BULLET, ''));
  }

  /** Nothing for a line that only leads others. */
  read(line: Span): Item | undefined {
    const words = this.text.slice(line.start, line.end);
    const title = HEADING.exec(words)?.[0].length;
    const bullet = BULLET.exec(words)?.[0].length ?? 0;
    const rest = words.slice(title ?? bullet);
    const cross = CROSS.exec(rest)?.[0].length ?? 0;
    const indent = this.indentOf(line);
    if (title) this.enter(words.search(/[^#]/), rest);
    if (title || !(bullet || cross) || indent <= this.leadIndent) this.govern(undefined, false, -1);
    const { lead, conditional } = this;
    const places = this.sections.findLast(Boolean);
    if (title || LEAD_IN.test(rest)) {
      const own = leadOf(rest);
      if (own || !lead) this.govern(own, OCCASION.test(rest), bullet ? indent : -1);
      if (own) return undefined;
    }
    const start = line.end - rest.length + cross;
    return {
      start,
      end: line.end,
      lead: TICK.test(rest) ? undefined : (lead ?? (cross ? 'avoid' : undefined)),
      conditional,
      places,
    };
  }

  private enter(level: number, heading: string): void {
    this.sections.length = level;
    // The title of a whole file names its project more often than a part of it.
    this.sections[level] = placesIn(heading.slice(0, MAX_LEAD_LENGTH));
    if (level > 1) this.sections[1] = undefined;
  }

  private govern(lead: string | undefined, conditional: boolean, indent: number): void {
    this.lead = lead;
    this.conditional = conditional;
    this.leadIndent = indent;
  }

  private indentOf(line: Span): number {
    let start = line.start;
    while (this.text[start - 1] === ' ' || this.text[start - 1] === '\t') start--;
    return line.start - start;
  }
}
