import { unpackWeights } from '../classify/learner/model-file.ts';
import { Model } from '../classify/learner/model.ts';
import { buildMemory, type Memory } from '../classify/memory.ts';
import { type Answer, type Guess, runCascade } from '../classify/stages.ts';
import { LINE_TYPES } from '../classify/types.ts';
import { cuesOf, termsOf, VIEWS } from './pack/cues.ts';
import type { Intent, Pack, TrainedPack } from './pack/types.ts';
import { isFiller } from './tools/concepts.ts';
import { ToolRoles } from './tools/roles.ts';
import { type Clause, clausesOf } from './words/clauses.ts';
import { Phrases, type Terms } from './words/pattern.ts';
import { type Request, requestsIn, type WordRule } from './words/rules.ts';
import { stemOf, wordsOf } from './words/text.ts';

/** What a cascade draws on besides the pack. */
export interface Helpers {
  /** The project's approved examples. */
  memory?: Memory;
  /** Stands in for the local learner. */
  model?: () => Guess | null;
  /** The answer of the pack's base. */
  base?: Answer;
  wordsOnly?: boolean;
}

export interface Verdict extends Answer {
  /** What the model said, if it was asked, even where that was a guarded intent and so discarded. */
  guess?: Guess;
}

/** Explicit words are seldom wrong, and still not certain. No guess is surer. */
export const WORDS_CONFIDENCE = 0.99;
/** The model must be this far along the way from an even chance to certainty. */
const LEAST_LEAD = 0.15;
/** How sure the learner must be of an intent that a pack adds to its base. */
const OVERRULES_BASE = 0.4;
const LEAST_KNOWN_SHARE = 0.25;
const CALIBRATED_EXAMPLES = 80;
const LARGE_VOCABULARY = 500;
const BASE_LABELS: ReadonlySet<string> = new Set(LINE_TYPES);

/** A trained pack, ready to answer. */
export class PackClassifier {
  readonly pack: Pack;
  /** The intents that a message can have. */
  readonly intents: ReadonlyMap<string, Intent>;
  readonly roles: ToolRoles;
  /** Whether enough examples were held out of training for a confidence to be relied on. */
  readonly isCalibrated: boolean;
  readonly #terms: Terms;
  readonly #rules: WordRule[];
  readonly #guarded: ReadonlySet<string>;
  readonly #sentenceModel: Model;
  readonly #keywordModel: Model;
  readonly #vocabulary: ReadonlySet<string>;
  /** The pack's own examples, where its learner is not the one that answers. */
  readonly #examples: Memory;

  constructor({ pack, models, vocabulary }: TrainedPack) {
    const intents = pack.intents.filter(({ toolOnly }) => !toolOnly);
    const terms = termsOf(pack);
    this.pack = pack;
    this.intents = new Map(intents.map((intent) => [intent.name, intent]));
    this.roles = new ToolRoles(pack, terms);
    this.isCalibrated = intents.reduce((sum, { examples }) => sum + examples.length, 0) >= CALIBRATED_EXAMPLES;
    this.#terms = terms;
    this.#rules = intents.flatMap(({ name, guarded, words }) =>
      words.map(({ match, except }) => ({
        intent: name,
        guarded,
        match: new Phrases(match, terms),
        except: new Phrases(except, terms),
      })),
    );
    this.#guarded = new Set(intents.filter(({ guarded }) => guarded).map(({ name }) => name));
    this.#sentenceModel = new Model(unpackWeights(models.sentence));
    this.#keywordModel = new Model(unpackWeights(models.keywords));
    this.#vocabulary = new Set(vocabulary);
    const recalled = pack.base || models.sentence.labels.length < 2 ? intents : [];
    this.#examples = buildMemory(
      recalled.flatMap(({ name, examples }) => examples.map((text) => ({ text, label: name }))),
    );
  }

  requestsIn(clauses: Clause[]): Request[] {
    return requestsIn(clauses, this.#rules);
  }

  classify(text: string, { memory, model, base, wordsOnly }: Helpers = {}): Verdict {
    let guess: Guess | null = null;
    const answer = runCascade<string>(
      {
        words: () => this.#byWords(text) ?? (base?.source === 'words' ? this.#unguarded(base) : null),
        memory: () => {
          if (wordsOnly) return null;
          const recalled = memory?.recall(text) ?? (base?.source === 'memory' ? base : this.#examples.recall(text));
          return recalled ? this.#unguarded(recalled) : null;
        },
        model: () => (guess = wordsOnly ? null : model ? model() : this.#byModel(text, base)),
        fallback: this.pack.fallback,
        guarded: this.#guarded,
      },
      text,
    );
    return { ...answer, guess: guess ?? undefined };
  }

  /** The local learner's answer. It has none for words that it has never seen. */
  guess(text: string): Guess | null {
    if (!this.#knows(wordsOf(text))) return null;
    const cues = cuesOf(text, this.#terms);
    const byKeywords = this.#keywordModel.chances(VIEWS.keywords(), cues);
    const bySentence = this.#sentenceModel.chances(VIEWS.sentence(text), cues);
    const chances = bySentence.map((chance, index) => (chance + (byKeywords[index] ?? 0)) / 2);
    const confidence = Math.max(...chances);
    const label = this.#sentenceModel.labels[chances.indexOf(confidence)];
    const even = 1 / chances.length;
    // With one intent there is nothing to tell it from.
    if (!label || chances.length < 2 || confidence < even + (1 - even) * LEAST_LEAD) return null;
    return { label, confidence: Math.min(confidence, WORDS_CONFIDENCE) };
  }

  /** A large pack has learned what "I need some…" means. In a small one such words are there by chance. */
  #knows(words: string[]): boolean {
    const known = words.filter((word) => this.#vocabulary.has(stemOf(word)));
    if (known.length === words.length) return known.length > 0;
    const isSmall = this.#vocabulary.size < LARGE_VOCABULARY;
    const tells = (word: string): boolean => word.length > 2 && !(isSmall && isFiller(word));
    return known.length >= words.length * LEAST_KNOWN_SHARE && known.some(tells);
  }

  #byWords(text: string): Guess | null {
    const requests = this.requestsIn(clausesOf(text));
    const request = requests.find(({ intent }) => this.#guarded.has(intent)) ?? requests[0];
    return request ? { label: request.intent, confidence: WORDS_CONFIDENCE } : null;
  }

  #byModel(text: string, base: Answer | undefined): Guess | null {
    const own = this.guess(text);
    if (!base) return own;
    if (own && own.confidence >= OVERRULES_BASE && !BASE_LABELS.has(own.label)) return own;
    return base.source === 'model' ? this.#unguarded(base) : null;
  }

  #unguarded({ label, confidence }: Guess): Guess | null {
    return this.intents.get(label)?.guarded === false ? { label, confidence } : null;
  }
}
