import { pick, type Random } from '../../src/classify/learner/random.ts';
import { scan } from '../../src/classify/learner/scan.ts';
import { withTypo } from '../../src/classify/learner/typos.ts';
import { list } from '../../src/classify/patterns.ts';
import type { SpokenExample } from './examples.ts';

const VARIANTS_OF_EACH = 3;
const RUN_ON_SHARE = 0.2;
const SALAD_SHARE = 0.15;

const OPENERS = 'ok|ok so|okay,|so|yes,|yeah|yes, and|also|also,|and|but|now|hmm,|no,|great,|actually|btw|wait,|1.|-'.split('|');

/** Where a run-on holds two types, the earlier one in this list is its type. */
const PRECEDENCE = list('decision, task, result, outcome, intent, question, why, assumption, insight, argue');
const JOINTS = [', ', ', ', ' - ', ' ', ', and ', '.. ', ', so ', ', but '];

/** The examples, variants of them as people type in haste, and lines of words that say nothing. */
export function withVariants(examples: SpokenExample[], random: Random): SpokenExample[] {
  const clauses = examples.filter((example) => isClause(example));
  const variants = examples.flatMap((example) =>
    Array.from({ length: VARIANTS_OF_EACH }, () => {
      const joins = isClause(example) && random() < RUN_ON_SHARE;
      return hastily(joins ? runOn(example, pick(clauses, random), random) : example, random);
    }),
  );
  return [...examples, ...variants, ...wordSalads(examples, random)];
}

function rank({ label }: SpokenExample): number {
  return PRECEDENCE.findIndex((type) => label.startsWith(type));
}

function isClause(example: SpokenExample): boolean {
  return example.role === 'user' && rank(example) >= 0 && example.text.length < 100 && /^[ -~]+$/.test(example.text);
}

/** Puts another clause before or after an example, unless that would change its label. */
function runOn(example: SpokenExample, other: SpokenExample, random: Random): SpokenExample {
  if (rank(other) <= rank(example) && other.label !== example.label) return example;
  const [first, second] = random() < 0.5 ? [example, other] : [other, example];
  return { ...example, text: withoutEnding(first.text) + pick(JOINTS, random) + second.text };
}

function withoutEnding(text: string): string {
  return text.replace(/[.?!]$/, '');
}

function hastily(example: SpokenExample, random: Random): SpokenExample {
  if (example.role !== 'user') return example;
  let { text } = example;
  if (random() < 0.3) text = withTypo(text, random);
  if (random() < 0.2) text = text.replaceAll(/['’]/g, '');
  if (random() < 0.2) text = text.replaceAll(',', '');
  if (random() < 0.25) text = withoutEnding(text);
  else if (random() < 0.3 && /\w$/.test(text)) text += '.';
  if (random() < 0.25 && example.label !== 'none') text = `${pick(OPENERS, random)} ${text}`;
  return { ...example, text };
}

const IDLE_CLASSES = ['noun', 'noun', 'noun', 'article', 'preposition', 'third', 'actOrThing', 'that', 'when', 'comparative', 'every', 'without', 'fault', 'still'];

/** Generated text and shredded logs have the words of a conversation and none of its grammar. */
function wordSalads(examples: SpokenExample[], random: Random): SpokenExample[] {
  const words = examples.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
  const pools = IDLE_CLASSES.map((idle) => words.filter((word) => scan(word)[0]?.wordClass === idle));
  const length = (): number => 5 + Math.floor(random() * 20);
  const word = (): string => pick(pick(random() < 0.6 ? pools.slice(0, 6) : pools, random), random);
  return Array.from({ length: Math.floor(examples.length * SALAD_SHARE) }, () => ({
    text: Array.from({ length: length() }, word).join(' ') + pick(['', '.'], random),
    label: 'none',
    role: 'user',
  }));
}
