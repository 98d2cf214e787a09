import type { Lesson } from '../../classify/learner/fit.ts';
import { packWeights } from '../../classify/learner/model-file.ts';
import { pick, type Random, shuffled } from '../../classify/learner/random.ts';
import { train } from '../../classify/learner/train.ts';
import { withTypo } from '../../classify/learner/typos.ts';
import type { Example } from '../../classify/types.ts';
import { folded, stemOf, wordsOf, wordsOfName } from '../words/text.ts';
import { cuesOf, termsOf, VIEWS } from './cues.ts';
import type { Intent, Pack, TrainedPack } from './types.ts';

const SLOT = /<([^<>\s]+)>/g;
const PLAIN_PHRASE = /^[^<>|*+?!$_]+$/;
/** The learner makes few passes, so a small pack's examples are shown to it more often. */
const WANTED_LESSONS = 8000;
const [FEWEST_VARIANTS, MOST_VARIANTS] = [2, 20];
/** A term with this many phrases is taken for a sample of many more. */
const OPEN_CLASS = 15;
const MOST_FEATURES = 16_000;
const ENGLISH = {
  before: ['please', 'ok', 'hi,', 'hey', 'thanks, now', 'actually', 'hmm'],
  after: ['please', 'pls', 'thanks'],
};
const RUSSIAN = {
  before: ['пожалуйста,', 'а', 'ну', 'привет,', 'так,', 'слушай,', 'теперь'],
  after: ['пожалуйста', 'плиз'],
};

export function trainPack(pack: Pack): TrainedPack {
  const terms = termsOf(pack);
  const fillers = new Map(
    pack.terms.map(([name, patterns]) => [name, patterns.filter((each) => PLAIN_PHRASE.test(each))]),
  );
  const examples = pack.intents.filter(({ toolOnly }) => !toolOnly).flatMap(examplesOf);
  const variants = Math.max(FEWEST_VARIANTS, Math.min(MOST_VARIANTS, Math.ceil(WANTED_LESSONS / examples.length)));
  const knownCues = new Map<string, number[]>();
  const lessonOf = ({ text, label }: Example, round: number, random: Random): Lesson => {
    const filled = filledIn(text, fillers, random);
    const variant = round === 0 ? filled : varied(filled, random);
    const hints = knownCues.get(variant) ?? cuesOf(variant, terms);
    knownCues.set(variant, hints);
    return { text: variant, label, hints };
  };
  const modelOf = (view: (text: string) => string): TrainedPack['models']['sentence'] => {
    const expand = (some: Example[], random: Random): Lesson[] =>
      some
        .flatMap((example) => Array.from({ length: variants }, (_, round) => lessonOf(example, round, random)))
        .map((lesson) => ({ ...lesson, text: view(lesson.text) }));
    return packWeights(train(examples, { maxFeatures: MOST_FEATURES, expand }));
  };
  const models = { sentence: modelOf(VIEWS.sentence), keywords: modelOf(VIEWS.keywords) };
  const seen = [...examples.map(({ text }) => text), ...[...fillers.values()].flat()];
  return { pack, models, vocabulary: [...new Set(seen.flatMap(wordsOf).map(stemOf))] };
}

/** An intent with few examples or none is still known by its name and description. */
function examplesOf({ name, description, examples }: Intent): Example[] {
  const described = examples.length < 20 ? [wordsOfName(name).join(' '), description] : [];
  return [...examples, ...described].filter(Boolean).map((text) => ({ text, label: name }));
}

function filledIn(text: string, fillers: Map<string, string[]>, random: Random): string {
  return text.replace(SLOT, (slot, name: string) => {
    const phrases = fillers.get(folded(name)) ?? [];
    if (phrases.length === 0) return slot;
    const phrase = pick(phrases, random);
    return phrases.length >= OPEN_CLASS && random() < 0.4 ? unheardOf(phrase, random) : phrase;
  });
}

/** A phrase of the same shape that no list holds, as most of the products that people name will be. */
function unheardOf(phrase: string, random: Random): string {
  return phrase.replace(/\p{L}+(?=\p{L})/gu, (letters) => shuffled(Array.from(letters), random).join(''));
}

/** The text as someone else might type it. */
function varied(text: string, random: Random): string {
  const { before, after } = /[а-я]/i.test(text) ? RUSSIAN : ENGLISH;
  let variant = random() < 0.4 ? text.replace(/[?!.,]/g, '') : text;
  if (random() < 0.25) variant = withTypo(variant, random);
  if (random() < 0.15) variant = `${pick(before, random)} ${variant}`;
  if (variant.endsWith('?')) return variant;
  if (random() < 0.12) variant = `${variant} ${pick(after, random)}`;
  return random() < 0.15 ? `${variant}.` : variant;
}
