import type { Command } from 'commander';
import { count, oneLine } from '../core/format.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import type { PackSummary } from '../workspace/packs-editing.ts';
import type { Site } from '../workspace/site.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { print } from './terminal.ts';

interface Options {
  project?: string;
  json?: boolean;
}

interface Opened {
  packs: typeof import('../workspace/packs-editing.ts');
  workspace: Workspace;
  site: Site;
}

export function addPackCommand(program: Command, runtime: Runtime): void {
  const pack = program.command('pack').description('List, show, copy and choose intent packs');
  const projectOption = ['--project <name>', 'Path or name; default: this one'] as const;
  pack
    .command('list', { isDefault: true })
    .description("List the packs, and mark the project's own")
    .option(...projectOption)
    .option('--json', 'Print the result as JSON')
    .action(async (options: Options) => {
      const { packs, workspace, site } = await open(runtime, options);
      const all = packs.listPacks(workspace, site.project);
      print(options.json ? JSON.stringify(all, null, 2) : all.map(describePack).join('\n'));
    });
  pack
    .command('show <name>')
    .description("Print a pack's file")
    .action(async (name: string) => {
      const { packs, workspace } = await open(runtime);
      process.stdout.write(packs.readPack(workspace, name).text);
    });
  pack
    .command('copy <from> <to>')
    .description('Make a copy that you can edit')
    .action(async (from: string, to: string) => {
      const { packs, workspace } = await open(runtime);
      const { name, file } = packs.copyPack(workspace, from, to);
      print(`Copied to ${file}\nEdit it, then run: heed pack use ${name}`);
    });
  pack
    .command('use <name>')
    .description('Choose the pack of a project, or none')
    .option(...projectOption)
    .action(async (name: string, options: Options) => {
      const { packs, workspace, site } = await open(runtime, options);
      print(`The pack of ${site.name} is now: ${packs.choosePack(workspace, site.project, name)}`);
    });
}

async function open(runtime: Runtime, { project }: Options = {}): Promise<Opened> {
  const [packs, workspace] = await Promise.all([import('../workspace/packs-editing.ts'), runtime.workspace()]);
  return {
    packs,
    workspace,
    site: project ? await workspace.site(project, runtime.cwd) : workspace.siteAt(runtime.cwd),
  };
}

function describePack({ name, file, builtIn, chosen, description, intents, error }: PackSummary): string {
  const about =
    error ?? [description, `(${count(intents.length, 'intent')}, ${builtIn ? 'built in' : file})`].join(' ');
  return `${chosen ? '*' : ' '} ${name}: ${oneLine(about)}`;
}
