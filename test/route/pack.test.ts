import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HeedError } from '../../src/core/error.ts';
import { parsePack } from '../../src/route/pack/parse.ts';
import { classifierOf, HOTEL_PACK, shop } from './support.ts';

const parse = (text) => parsePack(text, 'hotel.yaml');

describe('reading a pack', () => {
  test.each([
    ['a BOM and CRLF', `\ufeff${HOTEL_PACK.replaceAll('\n', '\r\n')}`],
    ['tabs', HOTEL_PACK.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
    [
      'other letter case',
      HOTEL_PACK.replace(/(intents|examples|guarded|effects): ?(true)?/g, (key) => key.toUpperCase()),
    ],
    ['curly quotes', HOTEL_PACK.replace('A hotel desk', '“A hotel desk”')],
    ['a comment and blank rows', `# Mine\n---\n\n${HOTEL_PACK.replaceAll('\n', '  \n\n')}`],
  ])('with %s it is the same', (_, text) => {
    expect(parse(text)).toEqual(parse(HOTEL_PACK));
  });

  test.each([
    ['guarded: true', 'guardd: true', /line 19: the intent cancelBooking has no field "guardd"/],
    ['guarded: true', 'guarded: sometimes', /line 19: guarded must be true or false/],
    [
      'words: [cancel my|the booking|reservation]',
      'last: true',
      /line 18: cancelBooking is guarded, so it needs `words`/,
    ],
    ['words: breakfast', 'words: |\n      toast\n\n      <meal>', /line 27: <meal> is not among the terms/],
    ['  breakfast:', '  FindRoom:', /line 23: "FindRoom" is already on line 3/],
    ['{ booked: true }', '*shared', /line 13: a pack takes no YAML aliases/],
    ['- show me double rooms', '- show me: double rooms', /line 8: each item of examples must be text/],
    ['    effects: [roomFound]', '   effects: [roomFound]', /line 5: this is not valid YAML/],
    ['description: A hotel desk', 'fallback: cancelBooking', /line 1: the fallback, cancelBooking, cannot be guarded/],
  ])('%s as %s is refused with its line', (good, bad, message) => {
    expect(() => parse(HOTEL_PACK.replace(good, bad))).toThrow(message);
  });

  test('limits are stated', () => {
    expect(() => parse('#'.repeat(1_000_001))).toThrow(/over 1,000,000 bytes/);
    const many = Array.from({ length: 101 }, (_, index) => `  intent${index}:\n`).join('');
    expect(() => parse(`intents:\n${many}`)).toThrow(/line 102: a pack has at most 100 intents/);
  });

  test('a damaged pack is read or refused with a line', () => {
    const damage = fc.string({ unit: fc.constantFrom(...':-[]{}*&!|<>"\n\t a'), maxLength: 4 });
    fc.assert(
      fc.property(fc.nat(HOTEL_PACK.length), fc.nat(12), damage, (at, dropped, added) => {
        try {
          expect(parse(HOTEL_PACK.slice(0, at) + added + HOTEL_PACK.slice(at + dropped)).intents).not.toEqual([]);
        } catch (error) {
          expect(error).toBeInstanceOf(HeedError);
          expect(error.message).toMatch(/^hotel\.yaml, line \d+: /);
        }
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

describe('the cascade', () => {
  const hotel = classifierOf(HOTEL_PACK);

  test.each([
    ['when is breakfast?', 'breakfast', 'words'],
    ['please cancel the reservation', 'cancelBooking', 'words'],
    ['are any double rooms free in June?', 'findRoom', 'model'],
    ['book it for three nights', 'bookRoom', 'model'],
    ['call off my stay', 'chat', 'fallback'],
    ['what is the capital of Peru', 'chat', 'fallback'],
  ])('a small pack routes "%s"', (text, label, source) => {
    expect(hotel.classify(text)).toMatchObject({ label, source });
  });

  test('a pack of one intent is not sure of all that shares a word with it', () => {
    const single = classifierOf('intents:\n  greet:\n    examples: [good morning to you]');
    expect(single.classify('Good morning to you!').label).toBe('greet');
    expect(single.classify('a good plumber').source).toBe('fallback');
  });

  test('small talk is told apart from no answer', () => {
    const classifier = shop();
    expect(classifier.classify('hi, how are you?')).toMatchObject({ label: 'chat', source: 'model' });
    for (const text of ['', '???', 'xqzv wrtplk', 'ich suche Gummistiefel']) {
      expect(classifier.classify(text)).toMatchObject({ label: 'chat', source: 'fallback', confidence: 0 });
    }
  });

  test('the pack in the manual is valid', () => {
    const [, example] = /```yaml\n(.*?)```/s.exec(
      fs.readFileSync(new URL('../../docs/routing.md', import.meta.url), 'utf8'),
    );
    expect(classifierOf(example).classify('cancel my reservation').label).toBe('cancelBooking');
  });
});
