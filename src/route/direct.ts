import type { Memory } from '../classify/memory.ts';
import { type Guess, runCascade } from '../classify/stages.ts';
import { type PackClassifier, type Verdict, WORDS_CONFIDENCE } from './classifier.ts';
import { LEAST_TOPIC } from './plan.ts';
import { asksFor, type Fit, rankTools } from './tools/choose.ts';
import { sweeps } from './tools/concepts.ts';
import type { Profile } from './tools/profile.ts';
import { type Clause, clausesOf } from './words/clauses.ts';

export const CHAT = 'chat';
/** How sure the learner must be for its intent to speak for a tool, or for small talk. */
const SURE = 0.6;
const INTENT_SCORE = 2;
/** The score of "no tool at all", against which the best is weighed. */
const NOTHING_SCORE = 1;

/**
 * Picks a tool by its name and description, with no intents between. `common` is a pack that knows small talk, the
 * ways to ask for a search, and what only looks like a request to pay.
 */
export class DirectChooser {
  readonly guarded: ReadonlySet<string>;

  constructor(
    private readonly tools: Profile[],
    private readonly common: PackClassifier,
  ) {
    this.guarded = new Set(tools.filter((tool) => tool.guarded || this.#roleOf(tool)?.guarded).map(({ name }) => name));
  }

  classify(text: string, { memory, model }: { memory?: Memory; model?: () => Guess | null } = {}): Verdict {
    const clauses = clausesOf(text);
    const fits = rankTools(clauses, this.tools);
    let guess: Guess | null = null;
    const answer = runCascade<string>(
      {
        words: () => this.#byWords(clauses, fits),
        memory: () => {
          const recalled = memory?.recall(text);
          return recalled && (recalled.label === CHAT || this.tools.some(({ name }) => name === recalled.label))
            ? recalled
            : null;
        },
        model: () => (guess = model ? model() : this.#byLikeness(text, clauses, fits)),
        fallback: CHAT,
        guarded: this.guarded,
      },
      text,
    );
    return { ...answer, guess: guess ?? undefined };
  }

  #roleOf(tool: Profile): { name: string; guarded: boolean; direct: boolean } | undefined {
    return this.common.roles.actionsOf(tool)[0]?.intent;
  }

  #byWords(clauses: Clause[], fits: Fit[]): Guess | null {
    const requests = this.common.requestsIn(clauses);
    const bestOther = fits.find(({ tool }) => !this.guarded.has(tool.name));
    const asked = fits.filter(({ tool, topic, score }) => {
      if (!this.guarded.has(tool.name)) return false;
      // "Remove the olives" is for the tool that knows of olives, if there is one.
      if (bestOther && bestOther.topic > topic && bestOther.score > score) return false;
      const role = this.#roleOf(tool);
      if (!role?.guarded) return asksFor(clauses, tool);
      return requests.some(
        ({ intent, clause }) => intent === role.name && (!sweeps(tool.nameWords) || sweeps(clause.words)),
      );
    });
    const chosen = asked.find(({ tool }) => sweeps(tool.nameWords)) ?? asked[0];
    return chosen ? { label: chosen.tool.name, confidence: WORDS_CONFIDENCE } : null;
  }

  #byLikeness(text: string, clauses: Clause[], fits: Fit[]): Guess | null {
    const guess = this.common.guess(text);
    const sure = guess && guess.confidence >= SURE && !clauses.some(({ forbids }) => forbids) ? guess : undefined;
    const [ordered, alsoOrdered] = fits.filter(({ isOrdered }) => isOrdered);
    const onlyOrdered = alsoOrdered ? undefined : ordered?.tool;
    const [best, second] = fits
      .flatMap(({ tool, topic, score }) => {
        const role = this.#roleOf(tool);
        const hasIntent = sure !== undefined && role?.name === sure.label && !role.direct;
        const isNamed = topic >= LEAST_TOPIC || (score > topic && (topic > 0 || tool.objects.length === 0));
        return hasIntent || isNamed || tool === onlyOrdered
          ? [{ tool, topic, score: score + (hasIntent ? INTENT_SCORE : 0) }]
          : [];
      })
      .sort(
        (a, b) => b.score - a.score || Number(this.guarded.has(a.tool.name)) - Number(this.guarded.has(b.tool.name)),
      );
    const isSmallTalk = sure?.label === CHAT && (!best || (best.score === best.topic && best.topic < 2 * LEAST_TOPIC));
    if (isSmallTalk) return sure;
    if (!best) return null;
    const odds = [second?.score ?? -Infinity, NOTHING_SCORE].reduce(
      (sum, rival) => sum + Math.exp(rival - best.score),
      1,
    );
    return { label: best.tool.name, confidence: 1 / odds };
  }
}
