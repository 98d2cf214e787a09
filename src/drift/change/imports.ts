import type { Language } from '../tables/languages.ts';
import type { Ecosystem } from '../tables/technologies.ts';
import type { Passage } from './passage.ts';

export interface Import {
  /** As written, with Rust's `::` kept. */
  module: string;
  /** What Python takes from it, which may be modules too. */
  names: string[];
  typesOnly: boolean;
  /** The index of its line. */
  index: number;
}

const ECOSYSTEMS: Partial<Record<Language, Ecosystem>> = {
  js: 'js',
  ts: 'js',
  component: 'js',
  css: 'js',
  python: 'py',
  go: 'go',
  rust: 'rs',
  java: 'java',
  kotlin: 'java',
};

export function ecosystemOf(language: Language): Ecosystem | undefined {
  return ECOSYSTEMS[language];
}

/** These run on code with its strings blanked, so that an import inside a string is not seen. */
const QUOTED: Partial<Record<Ecosystem, RegExp>> = {
  js: /(?:(?<![\w.])(?:from|import) ?|(?<![\w.])(?:import|require) ?\(\s{0,40}|@use )['"`]/g,
  py: /\b(?:import_module|__import__|importorskip)\(['"]/g,
  go: /^(?:import |[ \t]+)(?:(?!return|case)[\w.]+ )?"(?= *" *$)/gm,
};
const PYTHON_IMPORT = /^[ \t]*(?:import ([\w., ]+)|from ([\w.]+) import (\([^()]{0,2000}|.*))/gm;
const JAVA_IMPORT = /^[ \t]*import (?:static )?([\w.]+)/gm;
const RUST_PATH =
  /(?:\b(?:use|extern crate) (?:::)?(?=\w)|(?<![\w:])(?=[a-z_]\w{0,60}(?:::|! \{)))(\w+(?:::\w+)*)(?:::\{([^;]{0,500}))?/g;
const MAX_MODULE = 300;

function quotedImports(passage: Passage, pattern: RegExp): Import[] {
  return [...passage.view('code').matchAll(pattern)].map((match) => {
    const start = match.index + match[0].length;
    const index = passage.lineAt(start);
    const module = /^[^'"`\n]*/.exec(passage.text.slice(start, start + MAX_MODULE))?.[0] ?? '';
    return {
      module,
      names: [],
      typesOnly: /^\s*(?:import|export) type\b/.test(passage.lines[index]?.text ?? ''),
      index,
    };
  });
}

const firstWords = (list: string): string[] => list.split(',').flatMap((item) => /[\w.:]+/.exec(item)?.[0] ?? []);

function unquotedImports(passage: Passage, ecosystem: Ecosystem): Import[] {
  const pattern = { py: PYTHON_IMPORT, java: JAVA_IMPORT, rs: RUST_PATH, js: undefined, go: undefined }[ecosystem];
  return (pattern ? [...passage.view('code').matchAll(pattern)] : []).flatMap((match) => {
    const [, first = '', second, third = ''] = match;
    const found = (module: string, names: string[] = []): Import => ({
      module: module.slice(0, MAX_MODULE),
      names,
      typesOnly: false,
      index: passage.lineAt(match.index),
    });
    if (second === undefined) return firstWords(first).map((module) => found(module));
    return ecosystem === 'py'
      ? [found(second, firstWords(third))]
      : firstWords(second).map((item) => found(`${first}::${item}`));
  });
}

const known = new WeakMap<Passage, Import[]>();

/** What a passage imports. In Rust, a path such as `tokio::spawn` counts too. */
export function importsOf(passage: Passage): Import[] {
  const ecosystem = ecosystemOf(passage.language);
  if (!ecosystem) return [];
  const quoted = QUOTED[ecosystem];
  const imports =
    known.get(passage) ?? (quoted ? quotedImports(passage, quoted) : []).concat(unquotedImports(passage, ecosystem));
  known.set(passage, imports);
  return imports;
}
