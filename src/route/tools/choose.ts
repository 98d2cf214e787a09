import { type Clause, headOf, isCommand } from '../words/clauses.ts';
import { NEGATIONS } from '../words/grammar.ts';
import { setOf, stemOf } from '../words/text.ts';
import { actsOf, isFiller, sweeps, topicsOf } from './concepts.ts';
import type { Profile } from './profile.ts';

export interface Fit {
  tool: Profile;
  /** How well the message's subject matches the tool's. */
  topic: number;
  /** With a share for the verb. */
  score: number;
  /** Whether a request opens with the tool's verb, or a synonym. */
  isOrdered: boolean;
}

const VERB_SCORE = 2;
/** A word counts for a little less under its topic than as itself. */
const TOPIC_SHARE = 0.9;
const VAGUE_ACTS = setOf('get set open create send');
const PREPOSITIONS = setOf('from in on of off to for at about with into из с со в на у для от про');
const TAILS = setOf('please pls now permanently forever completely thanks too named called number пожалуйста навсегда');

/** How well each tool fits the words, best first. A word that few tools have counts for more. */
export function rankTools(clauses: Clause[], tools: Profile[]): Fit[] {
  const wanted = clauses.filter(({ forbids }) => !forbids);
  const words = [...new Set(wanted.flatMap((clause) => clause.words))].filter((word) => !isFiller(word));
  const heads = wanted.map((clause) => clause.words[headOf(clause)] ?? '');
  const isQuestion = wanted.every(({ explicit }) => !explicit);
  const acts = new Set([...heads.flatMap(actsOf), ...(isQuestion && wanted.length > 0 ? ['get'] : [])]);
  const ordered = new Set(isQuestion ? [] : acts);
  const stems = new Set(words.map(stemOf));
  const meanings = words.map((word) =>
    [...new Set([stemOf(word), ...topicsOf(word)])].map((stem, index) => {
      const holders = tools.reduce((sum, tool) => sum + Number(tool.weights.has(stem)), 0);
      return { stem, worth: (index === 0 ? 1 : TOPIC_SHARE) * (0.5 + 0.5 / Math.max(holders, 1)) };
    }),
  );
  const held = meanings.filter((each) => each.some(({ stem }) => tools.some((tool) => tool.weights.has(stem))));
  return tools
    .map((tool) => {
      let topic = 0;
      for (const each of held)
        topic += Math.max(...each.map(({ stem, worth }) => worth * (tool.weights.get(stem) ?? 0)));
      const verb = stems.has(tool.verbStem) ? 1.25 : Number(tool.acts.some((act) => acts.has(act)));
      return {
        tool,
        topic,
        score: topic + verb * VERB_SCORE,
        isOrdered: tool.acts.some((act) => ordered.has(act) && !VAGUE_ACTS.has(act)),
      };
    })
    .sort((a, b) => b.score - a.score || a.tool.cost - b.tool.cost);
}

/** Whether a clause orders this very tool: its verb or a synonym, then what it acts on. */
export function asksFor(clauses: Clause[], tool: Profile): boolean {
  return clauses.some((clause) =>
    clause.starts.some((start) => {
      const [verb = '', ...rest] = clause.words.slice(start);
      const isItsVerb = stemOf(verb) === tool.verbStem || actsOf(verb).some((act) => tool.acts.includes(act));
      if (!isItsVerb || !isCommand(clause, start, start + 1) || rest.some((word) => NEGATIONS.has(word))) return false;
      return (!sweeps(tool.nameWords) || sweeps(clause.words)) && namesObject(rest, tool);
    }),
  );
}

/** "Delete my account" names the account. "Delete the card from my account" and "…my account photo" do not. */
function namesObject(rest: string[], tool: Profile): boolean {
  const objects = tool.objects.filter((word) => !sweeps([word]));
  const names = (word: string, object: string): boolean => [stemOf(word), ...topicsOf(word)].includes(stemOf(object));
  const end = rest.findIndex((word) => PREPOSITIONS.has(word) || TAILS.has(word));
  const phrase = end < 0 ? rest : rest.slice(0, end);
  if (objects.length === 0)
    return tool.takesArguments || phrase.every((word) => isFiller(word) || tool.weights.has(stemOf(word)));
  if (!objects.every((object) => rest.some((word) => names(word, object)))) return false;
  if (tool.nameWords.some((word) => PREPOSITIONS.has(word))) return true;
  const at = phrase.findLastIndex((word) => objects.some((object) => names(word, object)));
  const after = phrase.slice(at + 1).filter((word) => !/\d/.test(word) && !tool.weights.has(stemOf(word)));
  return at >= 0 && (after.length === 0 || (tool.takesArguments && after.every((word) => topicsOf(word).length === 0)));
}
