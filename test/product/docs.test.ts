import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { checkSchema } from '../../src/drift/check-schema.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const KINDS = checkSchema.options.map((option) => option.shape.kind.value);
const pagesIn = (folder) =>
  fs
    .readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => path.join(folder, name));
const PAGES = ['README.md', 'AGENTS.md', 'CONTRIBUTING.md', ...pagesIn('docs'), ...pagesIn('tools')];

const proseOf = (page) => fs.readFileSync(path.join(ROOT, page), 'utf8').replace(/^```[^]*?^```/gm, '');
/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every relative link and anchor resolves', () => {
  const broken = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? path.join(path.dirname(page), file) : page;
      const resolves = fs.existsSync(path.join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return resolves ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test.each(KINDS)('the %s check has a section in the docs, and tests', (kind) => {
  expect(anchorsOf('docs/checks.md')).toContain(kind);
  expect(fs.readdirSync(path.join(ROOT, 'test/drift/checks'))).toContain(`${kind}.test.ts`);
});

test('the skill page has a valid example of each kind of check', () => {
  const examples = [...proseOf('tools/intentcode-record.md').matchAll(/`(\{"kind".*?\})`/g)];
  expect(examples.map(([, json]) => checkSchema.parse(JSON.parse(json)).kind).sort()).toEqual(KINDS.toSorted());
});
