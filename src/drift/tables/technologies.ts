import { finderOf, lazy, nameKey, phraseKey, phrasesOf, wordsOf } from './lookup.ts';
import { TECHNOLOGY_ROWS } from './technology-rows.ts';

export type Ecosystem = 'js' | 'py' | 'go' | 'rs' | 'java';

export interface Technology {
  name: string;
  aliases: string[];
  /** What it is chosen for. Technologies of one topic are alternatives. */
  topic: string;
  /** Its names that are also everyday words (`moment`, `requests`), and so prove nothing alone. */
  everydayWords: string[];
  /** As manifests name them. A final `*` matches any ending. */
  packages: Partial<Record<Ecosystem, string[]>>;
  /** As code imports them. */
  imports: Partial<Record<Ecosystem, string[]>>;
  programs: string[];
  images: string[];
}

const ECOSYSTEMS: Ecosystem[] = ['js', 'py', 'go', 'rs', 'java'];

function parseRow(row: string, topic: string): Technology {
  const colon = row.indexOf(':');
  const marked = phrasesOf(row.slice(0, colon));
  const [name = '', ...aliases] = marked.map((word) => word.replace('~', ''));
  const everydayWords = marked.filter((word) => word.startsWith('~')).map((word) => word.slice(1));
  const found: Technology = {
    name,
    aliases,
    topic,
    everydayWords,
    packages: {},
    imports: {},
    programs: [],
    images: [],
  };
  for (const part of row.slice(colon + 1).split(';')) {
    const [source, ...listed] = wordsOf(part);
    const entries = listed.length > 0 ? listed : [name];
    if (source === 'cli') found.programs = entries;
    if (source === 'image') found.images = entries;
    const ecosystem = ECOSYSTEMS.find((known) => known === source);
    if (!ecosystem) continue;
    found.packages[ecosystem] = entries.map((entry) => entry.replace(/=.*/, ''));
    found.imports[ecosystem] = entries.flatMap((entry) => phrasesOf(entry.replace(/.*=/, '')));
  }
  return found;
}

export const allTechnologies = lazy((): Technology[] =>
  TECHNOLOGY_ROWS.split('\n# ').flatMap((section) => {
    const [topic = '', ...rows] = section.trim().split('\n');
    return rows.map((row) => parseRow(row, topic));
  }),
);

const byName = finderOf(
  allTechnologies,
  (technology) => [technology.name, ...technology.aliases],
  (name) => nameKey(name).replaceAll('.', ''),
);

/** The technology of this name or alias, in any letter case, with or without `.js`. */
export function findTechnology(name: string): Technology | undefined {
  return byName(name) ?? (/js$/i.test(name) ? byName(name.replace(/\.?js$/i, '')) : undefined);
}

export const startsTechnology = byName.starts;

const TOPIC_WORDS: Record<string, string> = {
  database: 'db, datastore',
  orm: 'object relational mapper',
  'http-client': 'http, http library, http call, http request',
  'package-manager': 'package management',
  'test-runner': 'test framework, testing framework',
  'date-library': 'date, date lib, date handling',
  state: 'state management, state library, state manager, state management library',
  css: 'styling, css framework, css library',
  'component-library': 'ui library, ui kit, component lib',
  logger: 'logging, logging library, logging framework',
  queue: 'message queue, message broker, job queue, task queue',
  cache: 'caching',
  charts: 'charting, chart library, charting library, plotting',
  icons: 'icon library, icon set',
  validation: 'validation library',
  formatter: 'formatting',
  linter: 'linting',
  'browser-testing': 'e2e, e2e test',
};

/** The topic that a phrase such as `state management` names. */
export const findTopic = finderOf(
  () => [...new Set(allTechnologies().map((technology) => technology.topic))],
  (topic) => [topic, ...phrasesOf(TOPIC_WORDS[topic] ?? topic)],
  phraseKey,
);

export function technologiesOf(topic: string): Technology[] {
  return allTechnologies().filter((technology) => technology.topic === topic);
}
