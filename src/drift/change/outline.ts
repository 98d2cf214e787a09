import type { Passage } from './passage.ts';

const SECTION = /^\s*\[\[?([\w.:"' =()-]+)\]\]?\s*$/;
const KEY = /^[\s-]*(?:(?:export|const|let|var|class) )*["'<]?([\w@/.$-]+)/;
const MAX_PARENTS = 8;

const outlines = new WeakMap<Passage, string[][]>();

/** For each line, the section and the keys that it is nested under, outermost first, as far as the passage shows them. */
export function parentsOf(passage: Passage): string[][] {
  const known = outlines.get(passage);
  if (known) return known;
  const hasSections = passage.language === 'toml' || passage.language === 'ini';
  let section: string[] = [];
  const open: { indent: number; key: string }[] = [];
  const outline = passage
    .view('source')
    .split('\n')
    .map((line) => {
      const indent = line.search(/\S/);
      if (indent < 0) return section;
      const header = hasSections ? SECTION.exec(line)?.[1] : undefined;
      if (header !== undefined) section = [header];
      // A YAML list may start in the column of its key.
      const depth = passage.language === 'yaml' && line[indent] === '-' ? indent + 1 : indent;
      while ((open.at(-1)?.indent ?? -1) >= depth) open.pop();
      const parents = section.concat(open.slice(-MAX_PARENTS).map(({ key }) => key));
      if (header === undefined) open.push({ indent: depth, key: KEY.exec(line)?.[1] ?? '' });
      return parents;
    });
  outlines.set(passage, outline);
  return outline;
}

const TEST_ATTRIBUTE = /#\[(?:cfg\(test\)|(?:\w+::)?test\b)|\bmod tests\b/;

/** For each line of Rust, whether it is in a test function or module. */
export function inlineTestLines(passage: Passage): boolean[] {
  if (TEST_ATTRIBUTE.test(passage.heading)) return passage.lines.map(() => true);
  let [inside, depth] = [false, 0];
  return passage
    .view('code')
    .split('\n')
    .map((line) => {
      if (!inside && TEST_ATTRIBUTE.test(line)) [inside, depth] = [true, 0];
      if (!inside) return false;
      depth += line.split('{').length - line.split('}').length;
      inside = depth > 0 || !/[};]/.test(line);
      return true;
    });
}
