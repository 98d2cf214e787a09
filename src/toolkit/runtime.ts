import type { Environment } from '../workspace/environment.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Toolbox, ToolContext } from './tool.ts';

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

  /** Watches the sources and keeps the schedule of distillation, from the first call or after a delay. */
  keepHot(delay = 0): void {
    const start = (workspace: Workspace): void => {
      workspace.keepHot(this.cwd);
      void import('../workspace/distill/schedule.ts').then(({ scheduleDistillation }) =>
        scheduleDistillation(workspace, this.cwd),
      );
    };
    if (this.#workspace) return start(this.#workspace);
    this.onOpen = start;
    // A fault is left for the first call to report.
    setTimeout(() => this.workspace().catch(() => undefined), delay).unref();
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
