import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import type { Host } from './host.ts';

export const HOSTS: Host[] = [claudeCode, codex, cursor, gemini];

export const HOST_NAMES = HOSTS.map((host) => host.name);

export function hostNamed(name: unknown): Host | undefined {
  return HOSTS.find((host) => host.name === name);
}
