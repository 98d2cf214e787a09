import type { Fields } from '../core/json.ts';
import type { Environment } from '../workspace/environment.ts';

/** The moments of a session at which Heed acts, whatever a host calls them. */
export type Moment = 'start' | 'subagent' | 'prompt' | 'before_tool' | 'after_tool' | 'compaction' | 'turn_end';

/** A hook's payload in Heed's terms. Text that the host did not give is empty. */
export interface HookEvent {
  /** The host's own name for it. */
  name: string;
  moment: Moment;
  session: string;
  /** Set inside a subagent. */
  agent: string;
  cwd: string;
  transcript: string;
  prompt: string;
  tool: string;
  input: unknown;
  /** Whether a hook has already kept this turn from ending. */
  continued: boolean;
  /** Whether a reply can add to what the model reads. */
  carriesContext: boolean;
  /** Whether a reply can have the host ask the person. */
  canAsk: boolean;
}

/** What Heed has to say. There is no way to allow a call: that is left to the host. */
export interface Reply {
  /** For the model. */
  context?: string;
  /** Stops the call, with this reason. */
  refusal?: string;
  /** Has the host ask the person whether the call may run. */
  question?: string;
  /** Keeps the turn going, with this message for the model. */
  objection?: string;
  /** For the person. */
  notice?: string;
}

export type Shell = 'posix' | 'powershell' | 'unknown';

/** Where a host keeps Heed's entries, and what they are. */
export interface Setup {
  /** Its existence shows that the host is installed. */
  folder: string;
  serverFile: string;
  hooksFile: string;
  /** Keys of the server's entry beside its command. */
  serverOptions?: Fields;
  /** Top-level keys without which the host rejects the hooks file. */
  hooksHeader?: Fields;
  /** The entry of each event, given the command that runs the hook. */
  hooks(command: string): Record<string, Fields>;
}

export interface Host {
  name: string;
  title: string;
  /** The commands that start it. */
  programs: string[];
  /** What runs its hook commands on Windows. */
  windowsShell: Shell;
  /** What the person must do before the hooks run. */
  nextStep?: string;
  /** Text in a transcript that shows a compaction of which no event tells. */
  compactionMark?: string;
  /** For the user, or for the repository at `project`. */
  setup(environment: Environment, project?: string): Setup;
  /** Nothing, for an event that Heed has no part in. */
  read(payload: Fields): HookEvent | undefined;
  write(reply: Reply, event: HookEvent): Fields;
}

export const SERVER_NAME = 'heed';

/** The tool that `mcp_tool` hooks call. */
export const HOOK_TOOL = 'hook';

/** How long a host waits for a hook before it goes on without it. */
export const HOOK_TIMEOUT_SECONDS = 10;
