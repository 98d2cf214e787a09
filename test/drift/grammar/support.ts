import { proseLines } from '../../../src/classify/prose.ts';
import type { Check } from '../../../src/drift/check.ts';
import { parseDirectives } from '../../../src/drift/grammar/index.ts';
import { narrow } from '../../../src/drift/lift.ts';

export function parse(text: string) {
  return parseDirectives(text, proseLines(text), 'message');
}

/** Every line of a rules file is its author's. */
export function parseFile(text: string) {
  const lines = [...text.matchAll(/\S(?:.*\S)?/g)].map(({ 0: line, index }) => ({
    start: index,
    end: index + line.length,
  }));
  return parseDirectives(text, lines, 'file');
}

/** The checks in force after some messages. */
export function checksAfter(...messages: string[]): Check[] {
  let rules: { banned: string[]; checks: Check[] }[] = [];
  for (const directive of messages.flatMap(parse)) {
    rules = rules.flatMap((rule) => narrow(rule, directive) ?? []);
    if (directive.act === 'rule') rules.push(directive);
  }
  return rules.flatMap(({ checks }) => checks);
}

type Of<Kind> = Omit<Extract<Check, { kind: Kind }>, 'kind'>;

export const dependency = (name: string, more: Of<'dependency'> = {}): Check => ({
  kind: 'dependency',
  names: [name],
  ...more,
});
export const command = (run: string, more: Partial<Of<'command'>> = {}): Check => ({ kind: 'command', run, ...more });
export const path = (name: string, more: Partial<Of<'path'>> = {}): Check => ({ kind: 'path', paths: [name], ...more });
export const construct = (name: string, more: Partial<Of<'construct'>> = {}): Check => ({
  kind: 'construct',
  name,
  ...more,
});
export const text = (fields: Of<'text'>): Check => ({ kind: 'text', ...fields });
export const boundary = (module: string, more: Partial<Of<'boundary'>> = {}): Check => ({
  kind: 'boundary',
  imports: [module],
  ...more,
});
export const limit = (name: string, op: Of<'number'>['op'], value: number, unit?: string): Check => ({
  kind: 'number',
  name,
  op,
  value,
  ...(unit && { unit }),
});
