import { pick, type Random } from '../../src/classify/learner/random.ts';
import { withTypo } from '../../src/classify/learner/typos.ts';
import type { SpokenExample } from './examples.ts';
import { runOns } from './run-ons.ts';
import { classOfWord, wordSalads, wordsOf } from './word-salads.ts';

const VARIANTS_OF_EACH = 5;
/** These labels are rarer or commoner among real lines than among the examples. */
const VARIANTS_OF_LABEL: Record<string, number> = {
  'decision.project': 3,
  question: 3,
  result: 3,
  intent: 7,
  none: 7,
  outcome: 8,
  why: 8,
};
const NOUN_SWAP_SHARE = 0.3;
const LEAD_IN_SHARE = 0.15;
const TAIL_SHARE = 0.25;
const NAME_SHARE = 0.25;

const phrases = (text: string): string[] => text.split(/\s*\|\s*/);

// In these, each `_` stands for a noun. They change nothing about what a line is for.
const OPENERS = phrases(`ok | ok so | okay, | so | yes, | yeah | yes, and | also | also, | and | but | now | hmm, | no, |
  great, | actually | btw | wait, | 1. | - | NOTE | NOTE: | [Image #1] | 2) | nice, now | oh and | one more thing - |
  ok cool, | thanks. | like, | I mean | well | for example,`);
const LEAD_INS = phrases(`on the _ page | On the _ _ screen, | in the _ | in the _ _, | for the _, | For _ and _ |
  in @src/_.ts | about the _ - | _: | _ _ - | at the top of the _, | with the new _, | under _ / _ | re the _,`);
const TAILS = phrases(`in the _ | on the _ _ page | for the _ and the _ | (the _ _) | (like the _ in the _) | as well |
  (e.g. _, _, _) | in @docs/_.md | of the _ _ | with the _ from the _ | , the one next to the _ | at the bottom of the _ |
  in \`_\` | for "_ _" | , _, _ and _ | that we have in the _ | when the _ is open | so I can see the _ | or something |
  because the _ is part of the _ | after the _ loads | https://example.org/_ | if that makes sense | - see _.png`);
const NAMES = ['getRows', 'src/main.ts', '`sync`', 'MAX_SIZE', '"Details"', 'v2', 'load()', '12', 'T4', '#31', '@lib/api'];

/** The examples, variants of them as people type in haste, and lines of words that say nothing. */
export function withVariants(examples: SpokenExample[], random: Random): SpokenExample[] {
  const nouns = [...new Set(wordsOf(examples))].filter((word) => /^[a-z]{3,}$/.test(word) && classOfWord(word) === 'noun');
  const noun = (): string => pick(random() < NAME_SHARE ? NAMES : nouns, random);
  const variants = examples.flatMap((example) =>
    Array.from({ length: VARIANTS_OF_LABEL[example.label] ?? VARIANTS_OF_EACH }, () => ({ ...example, text: vary(example, noun, random) })),
  );
  return [...examples, ...variants, ...runOns(examples, random), ...wordSalads(examples, random)];
}

function vary({ text: original, label, role }: SpokenExample, noun: () => string, random: Random): string {
  const sometimes = (share: number): boolean => random() < share;
  const filled = (patterns: string[]): string => pick(patterns, random).replaceAll('_', noun);
  const isEnglish = /\b(?:the|an?|it|is|of|for|this|that|and|in)\b/i.test(original);
  let text = original;
  if (isEnglish) {
    // The subject of a line says nothing of its type.
    text = text.replaceAll(/(?<= )[a-z]{3,}(?=[ ,.?]|$)/g, (word) =>
      classOfWord(word) === 'noun' && sometimes(NOUN_SWAP_SHARE) ? noun() : word,
    );
    if (sometimes(TAIL_SHARE)) text = text.replace(/[.?!:]*$/, (ending) => ` ${filled(TAILS)}${ending}`);
    if (role === 'user' && sometimes(LEAD_IN_SHARE)) text = `${filled(LEAD_INS)} ${text}`;
  }
  if (role !== 'user') return text;
  if (sometimes(0.3)) text = withTypo(text, random);
  if (sometimes(0.2)) text = text.replaceAll(/['’]/g, '');
  if (sometimes(0.2)) text = text.replaceAll(',', '');
  if (sometimes(0.25)) text = text.replace(/[.?!]$/, '');
  else if (sometimes(0.3) && /\w$/.test(text)) text += '.';
  return label !== 'none' && sometimes(0.25) ? `${pick(OPENERS, random)} ${text}` : text;
}

