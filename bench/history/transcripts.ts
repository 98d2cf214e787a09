import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DAY_MS } from '../../src/core/clock.ts';
import { type Place, environmentOf } from '../processes.ts';
import { claudeLayout, codexLayout, type Layout } from './layouts.ts';
import { repeat, Wording } from './wording.ts';

type Bytes = Record<'all' | 'person' | 'prose' | 'results' | 'progress', number>;

/** Its `cwd` is the project that the person is working in. */
export interface History extends Place {
  name: string;
  projects: string[];
  files: number;
  /** Of `person` and `prose` only the text is counted, and of the others whole rows. */
  bytes: Bytes;
  live: { id: string; file: string; say(text: string): void };
}

/** A word in one decision of each transcript, so a search shows whether all were read. */
export const LANDMARK = 'landmark';
/** The person bans it in the live session. */
export const BANNED = 'axios';

/** Measured on 300 MB of public Claude Code transcripts. Thinking and tool calls make up the rest. */
const SHARES = { person: 0.0015, prose: 0.009, results: 0.465, progress: 0.175 };
const PROJECTS = ['shop', 'billing', 'mobile', 'atlas', 'handbook'];
const CODEX_EVERY = 4;
const FEWEST_SESSIONS = 10;
const DAYS = 12;
const ROW_INTERVAL_MS = 700;

export function writeHistory(home: string, megabytes: number): History {
  const wording = new Wording(1);
  const projects = PROJECTS.map((name) => createRepository({ home, cwd: join(home, 'code', name) }));
  const bytes: Bytes = { all: 0, person: 0, prose: 0, results: 0, progress: 0 };
  const total = megabytes * 1e6;
  let files = 0;
  for (; bytes.all < total; files++) {
    let time = Date.now() - DAY_MS * (1 + DAYS * (1 - bytes.all / total));
    const now = (): string => new Date((time += ROW_INTERVAL_MS)).toISOString();
    const session = { id: wording.uuid(), cwd: projects[files % projects.length] ?? home, now };
    const layout = (files % CODEX_EVERY === 1 ? codexLayout : claudeLayout)(session, wording);
    const size = Math.min(wording.skewed(300_000, 8_000_000), total / FEWEST_SESSIONS);
    append(join(home, layout.file), sessionText(layout, wording, bytes, Math.min(total, bytes.all + size)));
  }

  const cwd = projects[0] ?? home;
  const id = wording.uuid();
  const layout = claudeLayout({ id, cwd, now: () => new Date().toISOString() }, wording);
  const file = join(home, layout.file);
  const say = (text: string): void => append(file, linesOf(layout.person(text)));
  say(landmark(wording));
  say(`Never use ${BANNED} in this project.`);
  return { name: `${megabytes} MB`, home, cwd, projects, files: files + 1, bytes, live: { id, file, say } };
}

/** Adds whichever kind of row is below its share, until the whole history weighs `until`. */
function sessionText(layout: Layout, wording: Wording, bytes: Bytes, until: number): string {
  const parts: string[] = [];
  const add = (rows: object[]): number => {
    const lines = linesOf(rows);
    parts.push(lines);
    const size = Buffer.byteLength(lines);
    bytes.all += size;
    return size;
  };
  const say = (speaker: 'person' | 'prose', text: string): void => {
    add(layout[speaker](text));
    bytes[speaker] += text.length;
  };
  const lacks = (kind: keyof typeof SHARES): boolean => bytes[kind] < SHARES[kind] * bytes.all;

  add(layout.header());
  say('person', landmark(wording));
  while (bytes.all < until) {
    if (lacks('person')) say('person', wording.personMessage());
    if (wording.random() < 0.5) add(layout.thinking(wording.code(wording.skewed(200, 8000))));
    if (lacks('prose')) say('prose', wording.assistantMessage());
    add(layout.call(wording.file(), wording.code(wording.skewed(60, 12_000))));
    while (lacks('progress')) bytes.progress += add(layout.progress(wording.code(wording.skewed(100, 20_000))));
    const output = wording.code(lacks('results') ? wording.skewed(1000, 100_000) : wording.between(20, 300));
    bytes.results += add(layout.result(output));
  }
  return parts.join('');
}

function landmark(wording: Wording): string {
  return `Decision: ${LANDMARK} ${repeat(3, () => `k${wording.hex(7)}`).join(' ')}`;
}

function linesOf(rows: object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

function append(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, text);
}

function createRepository({ home, cwd }: Place): string {
  mkdirSync(join(cwd, 'src'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }\n');
  const author = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid'];
  for (const command of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) {
    execFileSync('git', [...author, ...command], { cwd, env: environmentOf(home), stdio: 'ignore' });
  }
  return cwd;
}
