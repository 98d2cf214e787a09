import { clip, count, oneLine } from '../../core/format.ts';
import { groupBy } from '../../core/group-by.ts';
import type { Finding } from '../../workspace/drift/findings.ts';

/** In characters of JSON. Hosts move output of over 10,000 into a file, and one reply can hold findings twice. */
export const ROOM = { output: 9500, findings: 3500 };

const MOST_RULE = 200;
const MOST_PLACE = 200;
const PLACES_NAMED = 3;

/** The start of a tag that could end Heed's block or the host's, or pass for one of them. */
const STEERING_TAG = /<(?=\s{0,8}(?:\/|heed\b|system[-_]|hook_))/gi;

const HOW_TO_LIFT = 'Only the person can lift a rule, by saying so ("you can … this time", "… is fine from now on")';

/** Transcript readers skip this block, so that Heed never learns from itself. */
export function asContext(text: string): string {
  return `<heed>\n${defused(text)}\n</heed>`;
}

// Readers also skip a message that starts with "Heed:".

export function refusalOf(findings: Finding[]): string {
  return `Heed: refused, since this breaks a rule.\n${listOf(findings)}\nDo it another way that keeps to the rule, or ask. ${liftOf(findings)}`;
}

export function questionOf(findings: Finding[]): string {
  return `Heed: the agent was refused this once and is trying again. It breaks a rule.\n${listOf(findings)}\n${liftOf(findings)}`;
}

export function passedOf(findings: Finding[]): string {
  const confirm = `To have it refused every time: heed review ${findings[0]?.id} confirm`;
  return `Heed: the agent repeated what it was refused, and it went through. It breaks a rule.\n${listOf(findings)}\n${confirm}`;
}

export function noteOf(findings: Finding[]): string {
  return `This may go against what the person wants. Judge it yourself.\n${listOf(findings)}`;
}

export function objectionOf(findings: Finding[]): string {
  const task = 'Mend what you wrote. If it is not your work, or has to stay, leave it and tell the person.';
  return `Heed: what changed during this turn breaks a rule.\n${listOf(findings)}\n${task} ${liftOf(findings)}`;
}

export function leftoverOf(findings: Finding[]): string {
  return `Heed: the turn ended with changes that break a rule.\n${listOf(findings)}`;
}

function liftOf([first]: Finding[]): string {
  return `${HOW_TO_LIFT}, or with \`heed review ${first?.id}\` in a terminal.`;
}

/** Each rule with its words and the places that break it, in the order given, as far as there is room. */
function listOf(findings: Finding[]): string {
  const byRule = groupBy(findings, ({ id }) => id);
  const entries: string[] = [];
  for (const breaches of byRule.values()) {
    const entry = defused(entryOf(breaches));
    if (entries.length > 0 && JSON.stringify([...entries, entry]).length > ROOM.findings) break;
    entries.push(entry);
  }
  const left = byRule.size - entries.length;
  return [...entries, ...(left > 0 ? [`And ${count(left, 'more rule')}; drift_check lists them.`] : [])].join('\n');
}

function entryOf(breaches: [Finding, ...Finding[]]): string {
  const [{ rule, quote, said, rules_file: file }] = breaches;
  const source = file ? `${clip(file, MOST_PLACE)} says` : `On ${said} the person said`;
  const words = quote ? `${source}: "${oneLine(quote)}"` : `${file ? source : 'Recorded'}: ${clip(rule, MOST_RULE)}`;
  const places = breaches.slice(0, PLACES_NAMED).map((breach) => `  ${placeOf(breach)}: ${breach.evidence}`);
  const more = breaches.length > PLACES_NAMED ? [`  and ${count(breaches.length - PLACES_NAMED, 'more place')}`] : [];
  return [`- ${words}`, ...places, ...more].join('\n');
}

function placeOf({ file, line }: Finding): string {
  if (file === null) return 'command';
  return clip(file, MOST_PLACE) + (line === null ? '' : `:${line}`);
}

function defused(text: string): string {
  return text.replace(STEERING_TAG, '&lt;');
}
