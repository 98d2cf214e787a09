import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../support/client.ts';
import { scratchHome, write } from '../support/home.ts';
import { HOTEL_PACK, SHOP_TOOLS, tool } from './support.ts';

const configure = (home, settings) => write(path.join(home.data, 'config.json'), JSON.stringify(settings));
const asProposed = ({ requestedSchema }) => ({
  action: 'accept',
  content: Object.fromEntries(
    Object.entries(requestedSchema.properties).flatMap(([name, field]) =>
      field.default ? [[name, field.default]] : [],
    ),
  ),
});
const pendingOf = async (server, project) =>
  (await server.call('review', { project })).awaiting.filter(({ kind }) => kind === 'example');

test('a message becomes a plan, within a small listing', async () => {
  const server = await connect(scratchHome());
  const request = { text: 'add oat milk', pack: 'shop', tools: SHOP_TOOLS, state: { storeOpen: true } };
  expect(await server.call('route_message', request)).toMatchObject({
    intent: 'addToCart',
    source: 'model',
    plan: [{ tool: 'search_products' }, { tool: 'add_to_cart' }],
    missing: [],
  });
  const direct = {
    text: 'make the pizza bigger',
    tools: { tools: [...SHOP_TOOLS, tool('set_pizza_size', null, null)] },
  };
  expect(await server.call('route_message', direct)).toMatchObject({
    pack: 'none',
    plan: [{ tool: 'set_pizza_size' }],
  });
  await expect(server.call('route_message', { text: 'hi', pack: 'none' })).rejects.toThrow(/Give `tools`/);
  await expect(server.call('route_message', { text: 'hi', tools: [{}] })).rejects.toThrow(/tools\.0\.name/);
  const { name, description, inputSchema } = server.tools.find((each) => each.name === 'route_message');
  expect(JSON.stringify({ name, description, inputSchema }).length).toBeLessThan(800);
});

test('sure answers are approved at once, and guarded ones never', async () => {
  const server = await connect(scratchHome(), { onForm: asProposed });
  const route = (text) => server.call('route_message', { text, tools: SHOP_TOOLS, pack: 'shop' });
  const first = await route('next page');
  expect(first.source).toBe('model');
  expect(await route('Next page!')).toMatchObject({ source: 'memory', confidence: first.confidence });

  const guessed = await route('take my money');
  expect(guessed).toMatchObject({ intent: 'chat', source: 'fallback', withheld: 'checkout', plan: [] });
  expect(await pendingOf(server)).toMatchObject([{ id: guessed.example }]);
  await server.call('review', { id: guessed.example, action: 'approve' });
  expect(await route('take my money')).toMatchObject({ source: 'fallback', plan: [] });
});

test('review corrects, rejects and undoes, for one project, and no secret is kept', async () => {
  const home = scratchHome();
  configure(home, { auto_approve: false });
  const server = await connect(home, { onForm: asProposed });
  const route = (text, project) => server.call('route_message', { text, project });
  const { example: id } = await route('show me the usual suspects');
  await server.call('review', { id, action: 'correct', correction: 'compare' });
  expect(await route('show me the usual suspects please')).toMatchObject({ intent: 'compare', source: 'memory' });
  expect((await route('show me the usual suspects', home.addProject('other'))).source).toBe('model');
  await server.call('review', { id, action: 'reject' });
  expect((await route('show me the usual suspects')).source).toBe('model');
  expect(await pendingOf(server)).toEqual([]);
  await server.call('review', { id, action: 'undo' });
  await route('can I pay with the card 4111 1111 1111 1111?');
  const pending = await pendingOf(server);
  expect(pending).toHaveLength(2);
  expect(JSON.stringify(pending)).not.toContain('4111 1111');
});

test('only the latest 200 examples stay pending', async () => {
  const home = scratchHome();
  configure(home, { auto_approve: false });
  const server = await connect(home);
  for (let size = 1; size <= 205; size++) await server.call('route_message', { text: `find boots in size ${size}` });
  const { awaiting } = home.json(['review']);
  expect(awaiting).toHaveLength(200);
  expect(awaiting.at(-1).text).toContain('size 6"');
});

test('the configured model answers after words, cannot pay, and may fail', async () => {
  const answers = ['compare', 'checkout', 'nonsense'];
  const model = http.createServer((_, response) => {
    const content = JSON.stringify({ intent: answers.shift(), confidence: 0.97 });
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(model.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void model.close());
  const home = scratchHome();
  configure(home, {
    executor: { kind: 'openai', model: 'm', url: `http://127.0.0.1:${model.address().port}/v1`, routing: true },
  });
  const server = await connect(home);
  const route = (text) => server.call('route_message', { text });
  expect(await route('check out')).toMatchObject({ intent: 'checkout', source: 'words' });
  expect(await route('find tea')).toMatchObject({ intent: 'compare', source: 'model' });
  expect(await route('find rice')).toMatchObject({ source: 'fallback', withheld: 'checkout' });
  expect(await route('find jam')).toMatchObject({
    intent: 'search',
    note: expect.stringMatching(/configured model failed/),
  });
  expect(await pendingOf(server)).toHaveLength(2);
});

test('each project chooses its pack, and an edit takes effect', () => {
  const home = scratchHome();
  const file = write(path.join(home.data, 'packs', 'Hotel.YML'), HOTEL_PACK);
  expect(home.heed(['pack', 'use', 'hotel']).status).toBe(0);
  expect(home.json(['pack', 'list']).filter(({ chosen }) => chosen)).toMatchObject([{ name: 'hotel', builtIn: false }]);
  const tools = JSON.stringify([tool('search_rooms'), tool('reserve_room')]);
  const book = (state) => home.json(['route', 'book the suite', '--tools', tools, '--state', state]);
  expect(book('{}')).toMatchObject({ intent: 'bookRoom', plan: [], missing: ['signedIn'] });
  expect(book('{"signedIn":true}').plan).toMatchObject([{ tool: 'search_rooms' }, { tool: 'reserve_room' }]);
  expect(home.json(['classify', 'is breakfast included']).results).toMatchObject([{ type: 'breakfast', kind: null }]);
  expect(home.json(['route', 'hello'], { cwd: home.addProject('other') }).pack).toBe('shop');

  fs.appendFileSync(file, '    colour: red\n');
  expect(home.heed(['route', 'hello'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Hotel\.YML, line 25: /),
  });
  expect(home.heed(['pack', 'list']).stdout).toMatch(/\* hotel: .*line 25/);
});

test('built-in packs are read-only, and a copy of conversation can be edited', () => {
  const home = scratchHome();
  expect(home.heed(['pack', 'copy', 'conversation', 'shop']).stderr).toMatch(/read-only/);
  expect(home.heed(['pack', 'copy', 'shop', 'a/b']).stderr).toMatch(/cannot name a pack/);
  home.heed(['pack', 'copy', 'conversation', 'mine']);
  expect(home.heed(['pack', 'copy', 'shop', 'Mine']).stderr).toMatch(/exists already/);
  const classify = (text, pack) => home.json(['classify', text, '--pack', pack]).results[0];
  const rule = 'From now on always use pnpm, never npm.';
  expect(classify(rule, 'mine')).toEqual(classify(rule, 'conversation'));

  const praise = '  praise:\n    words: kudos\n    examples: [brilliant work there, you nailed it, lovely work]\n';
  fs.appendFileSync(path.join(home.data, 'packs', 'mine.yaml'), praise);
  expect(classify('kudos for the parser', 'mine')).toMatchObject({ type: 'praise', source: 'words' });
  expect(classify('brilliant, you nailed that', 'mine')).toMatchObject({ type: 'praise', source: 'model' });
  expect(classify(rule, 'mine')).toMatchObject({ type: 'decision', standing: true });
  expect(classify('next page', 'shop').type).toBe('paginate');
});
