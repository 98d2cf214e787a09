import type { Rule, Stance } from './mention.ts';
import { termsOf } from './terms.ts';
import { containing } from './words.ts';

const SLOT = '#indent';
const PLACE = / (?:in|for) (?!indent|this|now|every)([\w./*-]+)(?: files)?/i;
const WIDTH = /\b(\d|two|four|eight)[ -]spaces?\b/gi;
const DIGITS: Record<string, string> = { two: '2', four: '4', eight: '8' };
/** Words that leave a width as wide as the project. */
const SAYS_NO_MORE = new RegExp(
  containing(`always we use indent indents indented indentation with for of now instead switch switched to everywhere
    here in_this_repo in_this_project not_tabs no_tabs never_tabs instead_of_tabs`),
  'gi',
);

/** "Use 4 spaces", in whatever words, so that a new width replaces the old one for the same place. */
export function ruleFromIndentation(core: string, stance: Stance): Rule | undefined {
  const [match, other] = core.matchAll(WIDTH);
  const said = match?.[1]?.toLowerCase();
  if (!said || other) return undefined;
  if (termsOf(core.replace(PLACE, '').replace(WIDTH, '').replace(SAYS_NO_MORE, '')).length > 0) return undefined;
  const place = PLACE.exec(core)?.[1]?.toLowerCase();
  const where = place ? ` in ${place}` : '';
  const value = `indent with ${DIGITS[said] ?? said} spaces${where}`;
  return { kind: 'D', subject: 'style', value, ...stance, key: `D style ${value}`, slot: SLOT + where };
}

export function isIndentation({ slot }: Rule): boolean {
  return slot?.startsWith(SLOT) ?? false;
}
