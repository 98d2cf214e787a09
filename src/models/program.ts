import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, HeedError } from '../core/error.ts';
import { clip } from '../core/format.ts';
import { redact } from '../core/redact.ts';

const MOST_OUTPUT_BYTES = 8_000_000;
const MOST_COMPLAINT = 300;
const ENDING_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A host sets these for its MCP servers. They would make the run a part of the host's own session. */
const HOST_SESSION_VARIABLES = [
  'CLAUDECODE',
  'CLAUDE_CODE_ENTRYPOINT',
  'CLAUDE_CODE_SESSION_ID',
  'CLAUDE_CODE_SSE_PORT',
  'CLAUDE_PROJECT_DIR',
  'CODEX_THREAD_ID',
];

export interface Run {
  command: string;
  args: string[];
  /** Goes to standard input, since other users can read a process's arguments. */
  input: string;
  folder: string;
  /** Added to this process's environment. */
  variables?: Record<string, string>;
  signal: AbortSignal;
}

/** A client runs in a folder of its own, where no repository's settings or instructions reach it. */
export async function inEmptyFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'heed-run-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Runs a client to its end, with no shell. It does not outlive this process. */
export function runProgram({
  command,
  args,
  input,
  folder,
  variables,
  signal,
}: Run): Promise<{ ok: boolean; stdout: string; stderr: string }> {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !HOST_SESSION_VARIABLES.includes(name)),
  );
  return new Promise((resolve, reject) => {
    const options = {
      cwd: folder,
      env: { ...env, ...variables },
      signal,
      maxBuffer: MOST_OUTPUT_BYTES,
      windowsHide: true,
    };
    const child = execFile(command, args, options, (error, stdout, stderr) => {
      release();
      if (signal.aborted) reject(error);
      else if (error && 'syscall' in error) {
        reject(
          new HeedError(
            `\`${command}\` could not be started (${codeOf(error)}). Install it, or give its path as executor.command.`,
          ),
        );
      } else resolve({ ok: !error, stdout, stderr });
    });
    const release = onProcessEnd(() => child.kill());
    // A client that exits before reading is reported by its exit status.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** A signal ends a process with no `exit` event, so it is caught and raised again. Returns a way to call this off. */
function onProcessEnd(cleanUp: () => void): () => void {
  const onSignal = (signal: NodeJS.Signals): void => {
    cleanUp();
    release();
    process.kill(process.pid, signal);
  };
  const release = (): void => {
    process.off('exit', cleanUp);
    for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  };
  process.on('exit', cleanUp);
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  return release;
}

export function failureOf(command: string, complaint: string): HeedError {
  const said = clip(redact(complaint), MOST_COMPLAINT) || 'it gave no reason';
  return new HeedError(`\`${command}\` failed: ${said}. Check in a terminal that it is up to date and signed in.`);
}
