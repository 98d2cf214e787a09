import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../src/core/clock.ts';
import { repeat, Wording } from './wording.ts';

const CHUNKS_PER_SESSION = 20;
const PROJECTS = 8;

interface Frame {
  kind: string;
  role: string;
  text(wording: Wording): string;
}

const PERSON: Frame = { kind: 'user_msg', role: 'user', text: (wording) => wording.personMessage() };
const AGENT: Frame = { kind: 'agent_reply', role: 'assistant', text: (wording) => wording.assistantMessage() };
const TOOL: Frame = { kind: 'tool_call', role: 'tool', text: (wording) => wording.code(wording.between(300, 2500)) };
const FRAMES = [PERSON, TOOL, AGENT, TOOL];

/** Writes an aicx store with sidecars. Returns how many of its chunks are the person's. */
export function writeChunks(store: string, chunks: number): number {
  const wording = new Wording(3);
  for (let first = 0; first < chunks; first += CHUNKS_PER_SESSION) {
    const project = `team/service-${wording.between(1, PROJECTS)}`;
    const date = new Date(Date.now() - wording.between(1, 90) * DAY_MS).toISOString().slice(0, 10);
    const day = date.replace('-', '_').replace('-', '');
    const session = wording.hex(20);
    const folder = join(store, project, day, 'conversations', 'claude');
    mkdirSync(folder, { recursive: true });
    for (let index = 0; index < Math.min(CHUNKS_PER_SESSION, chunks - first); index++) {
      const frame = FRAMES[index % FRAMES.length] ?? TOOL;
      const fields = { project, agent: 'claude', date, frame_kind: frame.kind };
      const header = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
      const signals = frame === PERSON ? ['[signals]', 'Decision:', `- ${wording.personLine()}`, '[/signals]'] : [];
      const entries = repeat(
        wording.between(1, 6),
        (entry) => `[10:${10 + index}:${10 + entry}] ${frame.role}: ${frame.text(wording)}`,
      );
      const stem = join(folder, `${day}_claude_${session}_${String(index + 1).padStart(3, '0')}`);
      writeFileSync(`${stem}.md`, ['---', ...header, '---', '', ...signals, ...entries, ''].join('\n'));
      writeFileSync(
        `${stem}.meta.json`,
        JSON.stringify({ schema_version: 2, ...fields, session_id: session }, null, 2),
      );
    }
  }
  return Math.ceil(chunks / FRAMES.length);
}
