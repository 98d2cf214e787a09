import { LRUCache } from 'lru-cache';
import { stemOf, wordsOf, wordsOfName } from '../words/text.ts';
import { actsOf, isFiller, isRisky, topicsOf } from './concepts.ts';

interface Parameter {
  type?: unknown;
  description?: unknown;
  enum?: unknown;
}

/** A tool as an MCP `tools/list` gives it. */
export interface ListedTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: { properties?: Record<string, Parameter | boolean> };
  annotations?: { title?: string; readOnlyHint?: boolean; destructiveHint?: boolean };
}

/** All that is worked out once for a tool. */
export interface Profile {
  name: string;
  nameWords: string[];
  /** The first sentence of its description, or its title. */
  summary: string[];
  /** The word of its name that says what it does. */
  verbStem: string;
  /** What that verb and its synonyms ask for. */
  acts: string[];
  /** The other words of its name. */
  objects: string[];
  /** How strongly each stem stands for the tool. Worked out when first read, since most plans need none. */
  readonly weights: Map<string, number>;
  readOnly: boolean;
  /** Marked destructive, or named for an act that cannot be undone. */
  guarded: boolean;
  takesArguments: boolean;
  /** A number parameter that is documented as removing at 0. */
  removesAtZero?: string;
  cost: number;
}

const WEIGHT = { name: 3, parameter: 1.5, description: 1 };
const BASE_COST = 3;
const MOST_EXTRA_COST = 3;
const READ_CHARACTERS = 600;
const SUMMARY_WORDS = 16;
const MOST_PARAMETERS = 50;

const profiles = new LRUCache<string, { listing: string; profile: Profile }>({
  maxSize: 20_000_000,
  sizeCalculation: ({ listing }) => listing.length + 2000,
});

/** The same listing gives the same object, so that what follows from it can be kept too. */
export function profileOf(tool: ListedTool): Profile {
  const listing = JSON.stringify(tool);
  const held = profiles.get(tool.name);
  if (held?.listing === listing) return held.profile;
  const profile = readTool(tool);
  profiles.set(tool.name, { listing, profile });
  return profile;
}

function readTool({ name, title, description = '', inputSchema, annotations = {} }: ListedTool): Profile {
  // A host puts the server's name before a double underscore.
  const nameWords = wordsOfName(name.split('__').findLast(Boolean) ?? name);
  const about = (description || title || annotations.title || '').slice(0, READ_CHARACTERS);
  const summary = wordsOf(about.split(/[.!?]\s/, 1)[0] ?? '').slice(0, SUMMARY_WORDS);
  const verb = nameWords.find((word) => actsOf(word).length > 0) ?? nameWords[0] ?? '';
  const parameters = parametersOf(inputSchema);
  let weights: Map<string, number> | undefined;
  const readOnly = annotations.readOnlyHint === true && annotations.destructiveHint !== true;
  return {
    name,
    nameWords,
    summary,
    verbStem: stemOf(verb),
    acts: actsOf(verb),
    objects: nameWords.filter((word) => word !== verb && !isFiller(word)),
    get weights() {
      return (weights ??= weightsOf([
        [wordsOf(`${about} ${title ?? annotations.title ?? ''}`.slice(0, 2 * READ_CHARACTERS)), WEIGHT.description],
        [parameters.flatMap(({ terms }) => wordsOfName(terms)), WEIGHT.parameter],
        [nameWords.filter((word) => word !== verb), WEIGHT.name],
      ]));
    },
    readOnly,
    guarded: annotations.destructiveHint === true || (!readOnly && soundsRisky(verb, nameWords, summary)),
    takesArguments: parameters.length > 0,
    removesAtZero: parameters.find((parameter) => parameter.removesAtZero)?.name,
    cost: BASE_COST + Math.min(Math.max(nameWords.length - 1, 0), MOST_EXTRA_COST),
  };
}

/** Later sources outweigh earlier ones. A word's topic gets half of its weight. */
function weightsOf(sources: [words: string[], weight: number][]): Map<string, number> {
  const weights = new Map<string, number>();
  for (const [words, weight] of sources) {
    for (const word of words.filter((each) => !isFiller(each))) {
      for (const topic of topicsOf(word)) weights.set(topic, Math.max(weights.get(topic) ?? 0, weight / 2));
      weights.set(stemOf(word), weight);
    }
  }
  return weights;
}

/** `delete_account` and `add_and_pay` do. `get_checkout_status` does not. */
function soundsRisky(verb: string, nameWords: string[], summary: string[]): boolean {
  const hasRiskyVerb = (words: string[]): boolean =>
    words.some(
      (word, index) => (index === 0 || /^(?:and|then|permanently)$/.test(words[index - 1] ?? '')) && isRisky(word),
    );
  return isRisky(verb) || hasRiskyVerb(nameWords) || hasRiskyVerb(summary);
}

function parametersOf(schema: ListedTool['inputSchema']): { name: string; terms: string; removesAtZero: boolean }[] {
  return Object.entries(schema?.properties ?? {})
    .slice(0, MOST_PARAMETERS)
    .map(([name, property]) => {
      const { type, description, enum: values }: Parameter = typeof property === 'object' ? property : {};
      const notes = typeof description === 'string' ? wordsOf(description.slice(0, READ_CHARACTERS)) : [];
      const choices = Array.isArray(values) ? values.filter((value) => typeof value === 'string').join(' ') : '';
      const namesZero = notes.includes('0') || notes.includes('zero');
      return {
        name,
        terms: `${name} ${choices}`.slice(0, READ_CHARACTERS),
        removesAtZero:
          (type === 'integer' || type === 'number') &&
          namesZero &&
          notes.some((word) => actsOf(word).includes('delete')),
      };
    });
}
