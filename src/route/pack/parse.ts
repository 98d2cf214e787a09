import { HeedError } from '../../core/error.ts';
import { clip, count } from '../../core/format.ts';
import { Phrases } from '../words/pattern.ts';
import { folded, keyOfName } from '../words/text.ts';
import { entriesOf, type Entry, factsOf, fieldsOf, flagOf, linesOf, membersOf, textOf } from './fields.ts';
import { type Intent, MOST_PACK_BYTES, type Pack, type Patterns, tooLarge } from './types.ts';
import { LineError, type Node, readYaml } from './yaml.ts';

const MOST_INTENTS = 100;
const MOST_TERMS = 200;
const MOST_EXAMPLES = 10_000;
const LONGEST_LINE = 500;

const PACK_FIELDS = ['name', 'description', 'base', 'fallback', 'state', 'terms', 'intents'] as const;
const INTENT_FIELDS = [
  'description',
  'step',
  'preconditions',
  'effects',
  'guarded',
  'tool_only',
  'writes',
  'direct',
  'last',
  'conflicts',
  'words',
  'tools',
  'examples',
] as const;

/** Reads a pack. A fault is a HeedError that names `file` and the line. */
export function parsePack(text: string, file: string): Pack {
  if (Buffer.byteLength(text) > MOST_PACK_BYTES) throw tooLarge(file);
  try {
    return new PackReader().read(readYaml(text));
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new LineError(error.line, `${file}, line ${error.line}: ${error.message}.`);
  }
}

class PackReader {
  readonly #terms = new Map<string, Phrases>();
  #entries: Entry[] = [];
  #examples = 0;

  read(root: Node | undefined): Pack {
    const fields = fieldsOf(root, 'a pack', PACK_FIELDS);
    const terms = atMost(MOST_TERMS, 'term', entriesOf(fields.terms, 'terms')).map((entry) => this.#term(entry));
    this.#entries = atMost(MOST_INTENTS, 'intent', entriesOf(fields.intents, 'intents'));
    if (this.#entries.length === 0) {
      throw new LineError(fields.intents?.line ?? 1, 'a pack needs `intents`, with at least one intent under it');
    }
    const intents = this.#entries.map((entry) => this.#intent(entry));
    const fallback = fields.fallback
      ? this.#intentNamed(textOf(fields.fallback, 'fallback'), fields.fallback.line)
      : 'chat';
    if (intents.some(({ name, guarded, toolOnly }) => name === fallback && (guarded || toolOnly))) {
      throw new LineError(fields.fallback?.line ?? 1, `the fallback, ${fallback}, cannot be guarded or for tools only`);
    }
    const base = textOf(fields.base, 'base').toLowerCase();
    if (base && base !== 'conversation') throw new LineError(fields.base?.line ?? 1, 'the only base is conversation');
    return {
      description: textOf(fields.description, 'description'),
      base: base ? 'conversation' : undefined,
      fallback,
      state: factsOf(fields.state, 'state'),
      terms,
      intents,
    };
  }

  #term({ name, value }: Entry): [string, string[]] {
    const patterns = this.#patterns(value, name);
    this.#terms.set(folded(name), new Phrases(patterns, this.#terms));
    return [folded(name), patterns];
  }

  #intent({ name, line, value }: Entry): Intent {
    const fields = fieldsOf(value, `the intent ${name}`, INTENT_FIELDS);
    const guarded = flagOf(fields.guarded, 'guarded');
    const toolOnly = flagOf(fields.tool_only, 'tool_only');
    const words = this.#groups(fields.words, 'words');
    if (guarded && !toolOnly && words.length === 0) {
      throw new LineError(line, `${name} is guarded, so it needs \`words\`: nothing else can trigger it`);
    }
    return {
      name,
      description: textOf(fields.description, 'description'),
      step: textOf(fields.step, 'step') || undefined,
      preconditions: factsOf(fields.preconditions, 'preconditions'),
      effects: factsOf(fields.effects, 'effects'),
      guarded,
      toolOnly,
      writes: guarded || flagOf(fields.writes, 'writes'),
      direct: flagOf(fields.direct, 'direct'),
      last: flagOf(fields.last, 'last'),
      conflicts: membersOf(fields.conflicts, 'conflicts').map((other) => this.#intentNamed(other.text, other.line)),
      words,
      tools: this.#groups(fields.tools, 'tools'),
      examples: linesOf(fields.examples, 'examples').map((example) => this.#example(example.text, example.line)),
    };
  }

  #intentNamed(name: string, line: number): string {
    const entry = this.#entries.find((each) => keyOfName(each.name) === keyOfName(name));
    if (!entry) throw new LineError(line, `"${clip(name, 60)}" is not one of the pack's intents`);
    return entry.name;
  }

  #example(text: string, line: number): string {
    if (++this.#examples > MOST_EXAMPLES)
      throw new LineError(line, `a pack has at most ${count(MOST_EXAMPLES, 'example')}`);
    return withinLine(text, line);
  }

  /** Patterns as they are, or in groups of `match` and `except`. */
  #groups(node: Node | undefined, what: string): Patterns[] {
    return (node?.kind === 'list' ? node.items : node ? [node] : [])
      .map((item) => {
        const { match, except } = item.kind === 'map' ? fieldsOf(item, what, ['match', 'except']) : { match: item };
        return { match: this.#patterns(match, what), except: this.#patterns(except, 'except') };
      })
      .filter(({ match }) => match.length > 0);
  }

  #patterns(node: Node | undefined, what: string): string[] {
    return membersOf(node, what).map(({ text, line }) => {
      try {
        new Phrases([withinLine(text, line)], this.#terms);
        return text;
      } catch (error) {
        throw error instanceof HeedError ? new LineError(line, error.message) : error;
      }
    });
  }
}

function withinLine(text: string, line: number): string {
  if (text.length <= LONGEST_LINE) return text;
  throw new LineError(line, `an example or a pattern has at most ${count(LONGEST_LINE, 'character')}`);
}

function atMost(most: number, noun: string, entries: Entry[]): Entry[] {
  const over = entries[most];
  if (over) throw new LineError(over.line, `a pack has at most ${count(most, noun)}`);
  return entries;
}
