import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldLedger } from '../../src/intentcode/fold.ts';
import { renderAtoms } from '../../src/intentcode/render.ts';
import { History, HOUR } from './history.ts';

const history = () => new History();

describe('keys', () => {
  test('the same key replaces the value, and the same value reinforces it', () => {
    const told = history()
      .record('N api.latency p99<90ms')
      .record('N api.latency p99<40ms')
      .record('N api.latency P99<40ms');
    expect(told.atoms()).toMatchObject([{ value: 'p99<40ms', count: 2 }]);
    expect(told.ledger.retired).toMatchObject([
      { value: 'p99<90ms', ended: 'replaced', replacedBy: told.atom('40ms').id },
    ]);
  });

  test('bans and findings accumulate', () => {
    const told = history().record('X pay log-tokens').record('X pay sync-refunds');
    told.record('! pay a.ts:1', { authority: 'code' }).record('! pay b.ts:2', { authority: 'code' });
    expect(told.lines()).toHaveLength(4);
  });

  test('a changed choice bans the old one, with a check', () => {
    const told = history().record('D orders cassandra>mysql').record('D orders dynamodb');
    expect(renderAtoms(told.atoms()).text).toBe('orders|D dynamodb|X cassandra');
    expect(told.checked()).toContain('cassandra');
  });

  test('returning to a choice lifts its ban', () => {
    const told = history().record('D db mysql').record('D db postgres').record('D db sqlite').record('D db MySQL');
    expect(renderAtoms(told.atoms()).text).toBe('db|D MySQL|X postgres|X sqlite');
  });

  test('refining a choice does not ban it', () => {
    expect(history().record('D db mysql').record('D db MySQL>postgres').lines()).toEqual(['D db mysql>postgres']);
  });

  test('an old choice that serves elsewhere is not checked', () => {
    const before = history().record('D cache redis').record('D jobs redis').record('D cache memcached');
    const after = history().record('D cache redis').record('D cache memcached').record('D jobs redis');
    for (const told of [before, after]) {
      expect(told.lines().sort()).toEqual(['D cache memcached', 'D jobs redis', 'X cache redis']);
      expect(told.checked()).not.toContain('redis');
    }
  });

  test.each(['agent', 'code'] as const)('an atom of the %s shows and replaces nothing of the person’s', (authority) => {
    const told = history()
      .record('D db postgres')
      .record('D db mysql', { authority })
      .record('D db postgres', { authority });
    expect(told.atoms()).toMatchObject([
      { value: 'postgres', authority: 'explicit', count: 1 },
      { value: 'mysql', authority },
    ]);
  });

  test('the person’s atom takes the place of the agent’s, and bans nothing', () => {
    expect(history().record('D db mysql', { authority: 'agent' }).record('D db postgres').lines()).toEqual([
      'D db postgres',
    ]);
  });

  test('the agent’s draft of a quote stands for what was mined, and later words still replace it', () => {
    const told = history().say('use postgres');
    told.record('D store postgres', { evidence: told.atom('postgres').evidence[0] });
    expect(told.lines()).toEqual(['D store postgres']);
    expect(told.say('use mysql').lines().join()).toMatch(/^D \w+ mysql,X \w+ postgres$/);
  });
});

describe('the person’s words', () => {
  test('a rule with a check is standing, explicit and quoted', () => {
    const [atom] = history().say('Looks good. Never use axios.').atoms();
    expect(atom).toMatchObject({ kind: 'X', subject: 'deps', value: 'axios', scope: 'project', authority: 'explicit' });
    expect(atom?.evidence[0]?.quote).toMatch(/^Never use axios\.?$/);
  });

  test('one rule in different words is one atom', () => {
    expect(history().say('never use axios').say("don't add axios", 'two').atoms()).toMatchObject([{ count: 2 }]);
  });

  test('unrelated choices stand side by side', () => {
    const lines = history().say('Use Postgres.').say('Use Redis for the cache.').lines();
    expect(lines.join()).toMatch(/^D \w+ Postgres,D cache Redis$/i);
  });

  test.each([
    ['we use postgres', 'use sqlite for the tests'],
    ['we use vitest', 'we use pytest'],
    ['we use pnpm', 'we use uv'],
    ['use numpy', 'use scipy'],
  ])('"%s" and "%s" are no alternatives', (first, second) => {
    expect(
      history()
        .say(first)
        .say(second)
        .atoms()
        .map(({ kind }) => kind),
    ).toEqual(['D', 'D']);
  });

  test('a quote that was revoked gives the agent’s record no authority', () => {
    const told = history().say('never use axios');
    const [evidence] = told.atom('axios').evidence;
    told.say('you can use axios from now on').record('X deps axios', { evidence });
    expect(told.atoms()).toMatchObject([{ authority: 'agent' }]);
  });

  test('a change of mind swaps the ban', () => {
    const told = history().say('use yarn, not pnpm').say('change of plan, use pnpm not yarn');
    expect(told.checked()).toContain('yarn');
    expect(told.checked()).not.toContain('pnpm');
  });

  test('a ban ends the choice of the same thing', () => {
    expect(history().say('we use jest').say('never use jest again').lines().join()).toMatch(/^X deps jest/);
  });

  test('a revocation ends one of several bans', () => {
    const told = history().say('never use axios or lodash').say('you can use lodash from now on');
    expect(told.lines()).toEqual(['X deps axios']);
    expect(told.ledger.retired).toMatchObject([{ ended: 'revoked' }]);
  });

  test('"scratch that" takes back the last message and restores what it replaced', () => {
    const told = history().say('we use postgres').say('use mysql').say('scratch that');
    expect(told.lines().join()).toMatch(/^D \w+ postgres$/);
  });

  test('the opposite of a rule with no check replaces it', () => {
    const told = history().say('always squash fixups').say('from now on never squash fixups');
    expect(told.lines()).toEqual(['X sys squash fixups']);
  });
});

describe('scopes', () => {
  test('a direct order lifts a rule for that turn of that session, even a confirmed one', () => {
    const told = history().say('never commit to main').judge('confirm', 'main').say('commit this to main', 'two');
    expect(told.checked('two')).not.toContain('main');
    expect(told.checked('one')).toContain('main');
    expect(told.say('thanks', 'two').checked('two')).toContain('main');
  });

  test('a permission for one target leaves a copy of the rest', () => {
    const told = history().say('never use axios or lodash').say('you can use lodash just this once');
    expect(told.lines('one')).toEqual(['X deps axios']);
    expect(told.checked()).toContain('lodash');
  });

  test('a rule for the session stays there', () => {
    const told = history().say("don't touch package.json for now").say('go on');
    expect(told.atoms('one')).toMatchObject([{ scope: 'session' }]);
    expect(told.lines('two')).toEqual([]);
  });

  test('a rule for the turn ends with the next message', () => {
    const told = history().say("don't commit yet");
    expect(told.say('hello', 'two').atoms('one')).toMatchObject([{ scope: 'turn' }]);
    expect(told.say('go on').lines('one')).toEqual([]);
  });

  test('a provisional prompt adds to its session and lifts nothing', () => {
    const told = history().say('never use axios');
    told.say('you can use axios from now on. never use moment', 'one', { provisional: true });
    expect(told.lines('one')).toEqual(['X deps axios', 'X deps moment']);
    expect(told.lines()).toEqual(['X deps axios']);
  });

  test('a history inside the repository is a file, and ends nothing of the person’s', () => {
    const told = history()
      .say('use pnpm, not npm')
      .say('use npm, not pnpm. never use moment', 'two', { inRepository: true });
    expect(told.atom('pnpm>npm', 'two').authority).toBe('explicit');
    expect(told.atom('moment').authority).toBe('file');
  });

  test('a history inside the repository can revoke its own rules', () => {
    const told = history().say('never use axios').say('never use moment', 'two', { inRepository: true });
    told.say('you can use axios from now on. you can use moment from now on', 'two', { inRepository: true });
    expect(told.lines('two')).toEqual(['X deps axios']);
  });

  test('a rule for every project is personal once confirmed', () => {
    const told = history().say('in all my projects, never use moment');
    expect(told.atom('moment').scope).toBe('project');
    const elsewhere = history();
    elsewhere.facts.personal = told.judge('confirm', 'moment').atoms();
    expect(elsewhere.atoms()).toMatchObject([{ scope: 'personal', authority: 'confirmed' }]);
  });

  test('a session may have any name', () => {
    expect(history().say('never use axios').lines('constructor')).toEqual(['X deps axios']);
  });
});

describe('verdicts', () => {
  test('a confirmed atom stays when the engine no longer mines it, and can still be dismissed', () => {
    const told = history().say('never use axios').judge('confirm', 'axios');
    for (const turn of told.facts.turns) turn.mentions = [];
    expect(told.atoms()).toMatchObject([{ value: 'axios', authority: 'confirmed', checks: [{ kind: 'dependency' }] }]);
    expect(told.judge('dismiss', 'axios').lines()).toEqual([]);
  });

  test('a dismissal holds through re-splitting and a slow clock, until the person says it anew', () => {
    const anchors = [{ message: 'm0', start: 8, end: 40 }];
    const told = history().say('never use axios').judge('dismiss', 'axios', { anchors, text: 'X http axios', time: 0 });
    expect(told.lines()).toEqual([]);
    expect(told.say('never use axios').atoms()).toMatchObject([{ count: 1 }]);
  });

  test('a verdict picks its own atom among those of one sentence', () => {
    const told = history().say('we expect 3M DAU and p99 under 80ms').judge('dismiss', 'dau');
    expect(told.lines()).toEqual(['N sys.latency p99<80ms']);
  });

  test.each(['X deps moment', 'never use moment'])('the correction "%s" gets its check', (correction) => {
    const told = history().say('never use axios').judge('correct', 'axios', { correction });
    expect(told.atoms()).toMatchObject([{ value: 'moment', authority: 'confirmed', checks: [{ kind: 'dependency' }] }]);
  });

  test('checks that were taken away stay away', () => {
    const told = history().say('never use axios').judge('uncheck', 'axios').say('never use axios');
    expect(told.atoms()).toMatchObject([{ count: 2, checks: [] }]);
  });

  test('confirming the agent’s atom gives it the person’s weight', () => {
    const told = history()
      .record('D db mysql')
      .record('D db postgres', { authority: 'agent' })
      .judge('confirm', 'postgres');
    expect(told.lines()).toEqual(['D db postgres', 'X db mysql']);
  });

  test('a session’s rule can be confirmed for the project', () => {
    const told = history()
      .say("don't touch package.json for now")
      .judge('confirm', 'package.json', { scope: 'project' }, 'one');
    expect(told.atoms('one')).toMatchObject([{ scope: 'project', authority: 'confirmed' }]);
  });

  test('later words revoke a confirmed atom', () => {
    expect(
      history().say('never use axios').judge('confirm', 'axios').say('you can use axios from now on').lines(),
    ).toEqual([]);
  });
});

describe('rules files', () => {
  test('give checks with the file’s authority, and keep the negation of a heading', () => {
    const told = history().file('CLAUDE.md', '\ufeff# Rules\r\n\r\n## Never\r\n- use axios\r\n');
    expect(told.atoms()).toMatchObject([{ kind: 'X', authority: 'file', evidence: [{ file: 'CLAUDE.md' }] }]);
  });

  test('apply within their folder or their globs', () => {
    const nested = history().file('web/AGENTS.md', 'Never use axios.');
    const globbed = history().file(
      '.cursor/rules/ui.mdc',
      '--- \r\nglobs: *.{ts,tsx}, app/** \r\n---\r\nNever use axios.',
    );
    expect(nested.atom('axios').checks).toMatchObject([{ in: ['web/'] }]);
    expect(globbed.atom('axios').checks).toMatchObject([{ in: ['*.{ts,tsx}', 'app/**'] }]);
  });

  test('yield to recent words even after a checkout, but not to old ones', () => {
    const revoked = () => history().say('you can use axios from now on');
    expect(revoked().say('hello').file('CLAUDE.md', 'Never use axios.').lines()).toEqual([]);
    const later = revoked();
    later.time += 24 * 90 * HOUR;
    expect(later.say('hello').file('CLAUDE.md', 'Never use axios.').lines()).toEqual(['X deps axios']);
  });
});

test('the order of the facts and repeats of them change nothing', () => {
  const words = fc.constantFrom(
    'use pnpm, not npm',
    'use npm, not pnpm',
    'never use axios or lodash',
    'you can use axios from now on',
    'you can use lodash just this once',
    "don't touch package.json for now",
    'ask me questions before you start',
    'scratch that',
    'p99 must be under 20ms',
    'ok',
  );
  const said = fc.array(fc.tuple(words, fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(), fc.nat(9)), { maxLength: 25 });
  const property = fc.property(said, (rows) => {
    const told = history();
    for (const [text, session, , dice] of rows) {
      told.say(text, session);
      const [first] = told.atoms();
      if (first && dice < 2) told.judge(dice ? 'confirm' : 'dismiss', first.value);
      if (dice === 2) told.record(`D db store-${session}`);
    }
    const { turns, verdicts, recorded } = told.facts;
    const shuffled = turns
      .map((turn, index) => ({ turn, rank: rows[index]?.[2] ?? 0 }))
      .sort((a, b) => a.rank - b.rank);
    const mixed = [...shuffled.map(({ turn }) => turn), ...turns.slice(0, 5)];
    const { ledger } = told;
    expect(
      foldLedger({ ...told.facts, turns: mixed, verdicts: verdicts.toReversed(), recorded: recorded.toReversed() }),
    ).toEqual(ledger);
    for (const session of 'abcd') {
      const ids = told.atoms(session).map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
