import { crc32 } from 'node:zlib';
import { readExamples } from '../../scripts/training/examples.ts';
import { pick, type Random, seededRandom } from '../../src/classify/learner/random.ts';

export const NOUNS =
  `account address alert archive avatar badge banner basket batch booking branch budget bundle calendar
  campaign catalog channel chart comment contact coupon cursor customer dashboard delivery device dialog draft editor
  export feed filter folder form gallery gateway header import inbox invoice job label layout ledger locale member menu
  message meter note order page panel parcel parser payment playlist preview profile queue quota receipt refund report
  review route schedule search sensor session shelf sidebar survey template ticket timer upload vendor wallet widget`.split(
    /\s+/,
  );

const NAMED_THING = /(?<=\bthe )[a-z]+/g;
/** The training lines are rich in standing rules. People give about 4 in 100 messages. */
const SHARE_OF_RULES_KEPT = 0.2;
const CODE_LINES = 30_000;
/** About half the bytes of real transcripts are in rows that are not all ASCII, which are slower to decode. */
const ARROW_EVERY_LINES = 120;

/** Seeded text in which no line comes twice, so that no cache helps. */
export class Wording {
  readonly random: Random;
  readonly #personLines: string[];
  readonly #assistantLines: string[];
  readonly #code: string;
  readonly #seen = new Set<number>();

  constructor(seed: number) {
    this.random = seededRandom(seed);
    const examples = readExamples().filter(
      ({ label }) => !/^decision\.(?:project|personal)$/.test(label) || this.random() < SHARE_OF_RULES_KEPT,
    );
    const linesOf = (role: string): string[] => examples.filter((each) => each.role === role).map(({ text }) => text);
    this.#personLines = linesOf('user');
    this.#assistantLines = linesOf('assistant');
    this.#code = repeat(
      CODE_LINES,
      (index) => this.codeLine() + (index % ARROW_EVERY_LINES ? '' : ' // → cached'),
    ).join('\n');
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  /** Mostly near `least`, with a long tail. */
  skewed(least: number, most: number): number {
    return Math.floor(least * (most / least) ** (this.random() ** 2));
  }

  noun(): string {
    return pick(NOUNS, this.random);
  }

  file(): string {
    return `src/${this.noun()}/${this.noun()}.ts`;
  }

  hex(length: number): string {
    const words = repeat(Math.ceil(length / 7), () => this.between(0x1000000, 0xfffffff).toString(16));
    return words.join('').slice(0, length);
  }

  uuid(): string {
    return [8, 4, 4, 4, 12].map((length) => this.hex(length)).join('-');
  }

  personLine(): string {
    return this.#unseen(this.#personLines);
  }

  personMessage(): string {
    return repeat(this.skewed(1, 8), () => this.personLine()).join('\n');
  }

  assistantMessage(): string {
    return repeat(this.skewed(1, 30), () => this.#unseen(this.#assistantLines)).join('\n\n');
  }

  codeLine(): string {
    const name = `${this.noun()}${this.between(1, 999)}`;
    return `  const ${name} = await ${this.noun()}.load("${this.noun()}", { limit: ${this.between(1, 99)} });`;
  }

  code(characters: number): string {
    const start = this.between(0, this.#code.length - characters);
    return this.#code.slice(start, start + characters);
  }

  #unseen(lines: string[]): string {
    const thing = (): string => `${this.noun()} ${this.noun()}`;
    for (;;) {
      const line = pick(lines, this.random);
      const renamed = line.replace(NAMED_THING, thing);
      const varied = renamed === line ? line.replace(/[.?!]?$/, ` for the ${thing()}$&`) : renamed;
      const key = crc32(varied) | 0;
      if (this.#seen.has(key)) continue;
      this.#seen.add(key);
      return varied;
    }
  }
}

export function repeat<Item>(times: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: times }, (_, index) => make(index));
}
