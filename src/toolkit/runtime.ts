import type { Environment } from '../workspace/environment.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Toolbox, ToolContext } from './tool.ts';

const RETRY_MS = 5000;

/** What a running front end holds: the tools, a place, and a workspace that opens on first use. */
export class Runtime {
  onOpen?: (workspace: Workspace) => void;
  #workspace: Workspace | undefined;

  constructor(
    readonly toolbox: Toolbox,
    readonly environment: Environment,
    readonly cwd: string,
  ) {}

  /** A store that failed to open is tried again, so a server recovers once it is mended. */
  async workspace(): Promise<Workspace> {
    return (await this.#opener())();
  }

  async context(caller: Omit<ToolContext, 'workspace' | 'cwd'>): Promise<ToolContext> {
    const open = await this.#opener();
    return {
      ...caller,
      cwd: this.cwd,
      get workspace() {
        return open();
      },
    };
  }

  /** Starts watching the sources, and the schedule of distillation. A fault is left for the first call to report. */
  keepHot(): void {
    this.workspace()
      .then(async (workspace) => {
        await workspace.keepHot(this.cwd);
        (await import('../workspace/distill/schedule.ts')).scheduleDistillation(workspace, this.cwd);
      })
      .catch(() => setTimeout(() => this.keepHot(), RETRY_MS).unref());
  }

  async #opener(): Promise<() => Workspace> {
    const { Workspace } = await import('../workspace/workspace.ts');
    return () => {
      if (this.#workspace) return this.#workspace;
      this.#workspace = new Workspace(this.environment);
      this.onOpen?.(this.#workspace);
      return this.#workspace;
    };
  }
}
