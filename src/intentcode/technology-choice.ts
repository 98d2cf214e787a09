import { findTechnology, findTopic, type Technology } from '../drift/tables/technologies.ts';
import type { Stance } from './mention.ts';
import { toSubject, toValue } from './parse.ts';
import { containing, listOf } from './words.ts';

/** A choice of one technology, as the parts of `D subject chosen>rejected`. */
export interface TechnologyChoice {
  subject: string;
  chosen: string;
  /** Choices with one slot are alternatives. */
  slot: string;
}

/** Topics whose members work side by side: choosing scipy says nothing against numpy. */
const COMPLEMENTARY = new Set(
  listOf(`sql-toolkit api-style css animation utility-library test-library linter type-checker command-line configuration
    dataframe numerics deep-learning language-models images html-parser serialization errors monitoring analytics`),
);
const PYTHON_MANAGERS = new Set(listOf('pip uv poetry pipenv conda pdm'));
const PURPOSE =
  /\s(?:for|as|in|on) (?:(?:the|our|all|an?) )*([\w/.-]*\w(?: [\w/-]+){0,2}?)(?=[,.!;]|$| (?:instead|not|rather|and|from|please)\b)/i;
/** Purposes that leave a choice as wide as the project. */
const WHOLE = containing('project repo codebase app everything anything now here packages dependencies deps installs');
const TEST_TOPICS = /test/;

/** One name for a technology, however it is spelt. */
export function canonical(name: string): string {
  return findTechnology(name)?.name ?? name.toLowerCase();
}

/** A label such as "Redis for the cache", without its purpose. */
export function withoutPurpose(words: string): string {
  return words.replace(PURPOSE, '');
}

/**
 * The choice in a directive, where it is of one known technology. Its purpose becomes a facet, so that
 * "SQLite for the tests" does not replace "Postgres", and neither does pytest replace vitest.
 */
export function technologyChoiceOf({ allowed, topic }: Stance, words: string): TechnologyChoice | undefined {
  const [label, ...others] = allowed;
  const chosen = toValue(withoutPurpose(label ?? ''));
  const technology = findTechnology(chosen);
  if (!topic || !technology || others.length > 0) return undefined;
  const purpose = (PURPOSE.exec(label ?? '') ?? PURPOSE.exec(words.slice(words.indexOf(chosen))))?.[1] ?? '';
  const isWhole = WHOLE.test(purpose) || (TEST_TOPICS.test(topic) && TEST_TOPICS.test(purpose));
  const facet = isWhole ? '' : purpose.replaceAll('.', '-');
  const subject = findTopic(purpose) ?? toSubject(`${topic}.${facet}`);
  const family = COMPLEMENTARY.has(topic) ? technology.name : languageOf(technology);
  return { subject, chosen, slot: `D ${subject} ${family}`.trim() };
}

/** Empty for JavaScript and for what serves every language. */
function languageOf({ name, packages, topic }: Technology): string {
  const [only = '', ...others] = Object.keys(packages);
  if (PYTHON_MANAGERS.has(name)) return 'py';
  return others.length > 0 || only === 'js' || topic === 'database' ? '' : only;
}
