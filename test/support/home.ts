import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built product, or an installed copy of it. */
export const HEED = process.env.HEED_TEST_ENTRY ?? fileURLToPath(new URL('../../dist/bin/heed.js', import.meta.url));

let clock = Date.now() - 3_600_000;

export function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return file;
}

/** A scratch home with one project, `shop`, for driving the built product. It is deleted after the test. */
export function scratchHome() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'heed-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const data = path.join(folder, 'data');
  const env = { PATH: process.env.PATH, HOME: folder, USERPROFILE: folder, HEED_HOME: data };

  function addProject(name) {
    const root = path.join(folder, 'code', name);
    fs.mkdirSync(root, { recursive: true });
    return root;
  }
  const project = addProject('shop');

  /** A Claude Code transcript that grows by `say`. */
  function session(cwd = project) {
    const id = randomUUID();
    const file = write(path.join(folder, '.claude/projects', cwd.replace(/[^A-Za-z0-9]/g, '-'), `${id}.jsonl`), '');
    const append = (type, content, rest = {}) => {
      const timestamp = new Date((clock += 1000)).toISOString();
      const row = {
        type,
        message: { role: type, content },
        uuid: randomUUID(),
        timestamp,
        cwd,
        sessionId: id,
        ...rest,
      };
      fs.appendFileSync(file, `${JSON.stringify(row)}\n`);
    };
    const self = {
      id,
      file,
      append,
      say(...texts) {
        for (const text of texts) append('user', text);
        return self;
      },
      reply(text) {
        append('assistant', [{ type: 'text', text }]);
        return self;
      },
    };
    return self;
  }

  const heed = (args, options = {}) =>
    spawnSync(process.execPath, [HEED, ...args], {
      cwd: project,
      env,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      ...options,
    });

  function json(args, options) {
    const { stdout, stderr } = heed([...args, '--json'], options);
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  const git = (args, cwd = project) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    });

  /** Makes a folder a repository on `main`, with these files committed. */
  function repository(files = {}, cwd = project) {
    git(['init', '-b', 'main'], cwd);
    for (const [name, text] of Object.entries(files)) write(path.join(cwd, name), text);
    git(['add', '-A'], cwd);
    git(['commit', '--allow-empty', '-m', 'Start'], cwd);
    return cwd;
  }

  /** Asks the store from a process of its own, so that no lock of this one's is disturbed. */
  function query(sql) {
    const script = `const db = new (require('libsql'))(process.argv[1]); console.log(JSON.stringify(db.prepare(process.argv[2]).raw().all()))`;
    const { stdout } = spawnSync(process.execPath, ['-e', script, path.join(data, 'heed.db'), sql], {
      encoding: 'utf8',
    });
    return JSON.parse(stdout || '[]').flat();
  }

  return { folder, data, env, query, project, addProject, session, heed, json, git, repository };
}

export const diffAdding = (file, ...lines) =>
  `--- /dev/null\n+++ b/${file}\n@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`;

/** Every byte under the data folder, as text. */
export const storedBytes = (home) =>
  fs
    .readdirSync(home.data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'latin1'))
    .join('\n');
