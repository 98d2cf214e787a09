import { pick, type Random } from '../../src/classify/learner/random.ts';
import { withTypo } from '../../src/classify/learner/typos.ts';
import { either } from '../../src/classify/patterns.ts';
import { containing } from '../../src/intentcode/words.ts';
import type { SpokenExample } from './examples.ts';
import { Frames } from './frames.ts';
import { classOfWord } from './word-salads.ts';

const VARIED_FRAME_SHARE = 0.5;
const NOUN_SWAP_SHARE = 0.15;
const LEAD_IN_SHARE = 0.08;
const TAIL_SHARE = 0.15;
const ASIDE_SHARE = 0.025;
const NOUN_STAND_INS = ['{noun}', '{noun}', '{noun}', '{workNoun}', '{workNoun}', '{name}', '{path}'];

/** Their few examples would otherwise lose their features to the English ones. */
const EXTRA_SLAVIC_VARIANTS = 5;
const POLISH_OR_RUSSIAN = /[а-яąćęłńśźż]/i;

/** Without such a word, a real line is seldom a decision. Writers of examples, who know what they meant, find far more. */
const MAY_DECIDE = either([/[^ -~]/, containing(`should must need needs has_to have_to use keep only always never instead prefer let's
  with want don't not no avoid leave skip we now`)], 'i');
const SHARE_OF_UNWORDED_DECISIONS = 0.35;

/** The examples, a variant of each as people type in haste, and the lines that the frames make of them. */
export function withVariants(examples: SpokenExample[], random: Random): SpokenExample[] {
  const frames = new Frames(examples, random);
  const varied = (example: SpokenExample): SpokenExample => ({ ...example, text: vary(example, frames, random) });
  const framed = frames.lines().map((line) => (random() < VARIED_FRAME_SHARE ? varied(line) : line));
  const slavic = examples.filter(({ text }) => POLISH_OR_RUSSIAN.test(text));
  const extra = slavic.flatMap((example) => Array.from({ length: EXTRA_SLAVIC_VARIANTS }, () => example));
  return [...examples, ...[...examples, ...extra].map(varied), ...framed].filter(
    ({ text, label }) => !label.startsWith('decision') || MAY_DECIDE.test(text) || random() < SHARE_OF_UNWORDED_DECISIONS,
  );
}

function vary({ text: original, label, role }: SpokenExample, frames: Frames, random: Random): string {
  const sometimes = (share: number): boolean => random() < share;
  const isEnglish = /\b(?:the|an?|it|is|of|for|this|that|and|in)\b/i.test(original);
  let text = original;
  if (isEnglish) {
    // The subject of a line says nothing of its type.
    text = text.replaceAll(/(?<= )[a-z]{3,}(?=[ ,.?]|$)/g, (word) => {
      if (classOfWord(word) !== 'noun') return word;
      const noun = sometimes(NOUN_SWAP_SHARE) ? frames.fill(pick(NOUN_STAND_INS, random)) : word;
      return sometimes(ASIDE_SHARE) ? `${noun} ${frames.fill('{aside}')}` : noun;
    });
    if (sometimes(TAIL_SHARE)) text = text.replace(/[.?!:]*$/, (ending) => ` ${frames.fill('{tail}')}${ending}`);
    if (role === 'user' && sometimes(LEAD_IN_SHARE)) text = `${frames.fill('{leadIn}')} ${text}`;
  }
  if (role !== 'user') return text;
  if (sometimes(0.3)) text = withTypo(text, random);
  if (sometimes(0.2)) text = text.replaceAll(/['’]/g, '');
  if (sometimes(0.2)) text = text.replaceAll(',', '');
  if (sometimes(label === 'question' ? 0.12 : 0.25)) text = text.replace(/[.?!]$/, '');
  else if (sometimes(0.3) && /\w$/.test(text)) text += '.';
  return sometimes(label === 'none' ? 0.1 : 0.25) ? `${frames.fill('{opener}')} ${text}` : text;
}
