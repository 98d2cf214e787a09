import { messageOf } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import type { Environment } from '../../workspace/environment.ts';
import { Workspace } from '../../workspace/workspace.ts';
import type { HookEvent, Host, Moment, Reply } from '../host.ts';
import { afterTool, onCompaction, onStart, onSubagent } from './context.ts';
import { Visit } from './visit.ts';

const LOCK_PATIENCE_MS = 400;
const MOST_CAUSE = 500;

/** The engines load only at the moments that need them. */
const HANDLERS: Record<Moment, (visit: Visit) => Promise<Reply> | Reply> = {
  start: onStart,
  subagent: onSubagent,
  compaction: onCompaction,
  after_tool: afterTool,
  prompt: async (visit) => (await import('./prompt.ts')).onPrompt(visit),
  before_tool: async (visit) => (await import('./enforce.ts')).beforeTool(visit),
  turn_end: async (visit) => (await import('./turn.ts')).onTurnEnd(visit),
};

/** Answers hooks. It has a workspace of its own, which gives up on a locked store much sooner than a tool would. */
export class Responder {
  #workspace: Workspace | undefined;

  constructor(private readonly environment: Environment) {}

  /** The host's JSON, or empty when there is nothing to say. A fault blocks nothing. */
  async answer(host: Host, event: HookEvent): Promise<string> {
    const output = JSON.stringify(host.write(await this.#reply(host, event), event));
    return output === '{}' ? '' : output;
  }

  async #reply(host: Host, event: HookEvent): Promise<Reply> {
    try {
      this.#workspace ??= new Workspace(this.environment, LOCK_PATIENCE_MS);
      return await HANDLERS[event.moment](new Visit(this.#workspace, host, event));
    } catch (error) {
      process.stderr.write(`heed: ${messageOf(error)}\n`);
      // Once a session is enough for the person to learn that their rules are not being kept.
      const notice = `Heed: your rules were not loaded; \`heed doctor\` says more. ${clip(messageOf(error), MOST_CAUSE)}`;
      return event.moment === 'start' ? { notice } : {};
    }
  }
}
