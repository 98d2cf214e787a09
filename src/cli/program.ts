import { Command, CommanderError } from 'commander';
import { codeOf, HeedError, messageOf } from '../core/error.ts';
import { VERSION } from '../core/package.ts';
import { redact } from '../core/redact.ts';
import { HOST_NAMES } from '../hosts/table.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { EXIT } from './terminal.ts';
import { addToolCommand } from './tool-command.ts';

const PROJECT = ['--project <name>', 'Path or name; default: this one'] as const;
const JSON_OUTPUT = ['--json', 'Print the result as JSON'] as const;

export async function runCli(runtime: Runtime, args: string[]): Promise<void> {
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? undefined : EXIT.error));
  try {
    await createProgram(runtime).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT.error;
      return;
    }
    const isDefect = error instanceof Error && !(error instanceof HeedError) && !('syscall' in error);
    const detail = isDefect ? error.stack : messageOf(error);
    process.stderr.write(redact(`heed: ${detail}\n`));
    process.exitCode = EXIT.error;
  }
}

/** Each command's code is loaded only when it runs. */
function createProgram(runtime: Runtime): Command {
  const program = new Command('heed')
    .description('Makes coding agents keep to what you told them.')
    .version(VERSION)
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ outputError: (text, write) => write(redact(text)) })
    .exitOverride();

  program.commandsGroup('Set-up:');
  withHostOptions(program.command('init'))
    .description('Add the server and hooks to the installed hosts')
    .action(async (options) => (await import('./init.ts')).init(runtime, options));
  withHostOptions(program.command('uninstall'))
    .description('Take out what init added')
    .action(async (options) => (await import('./init.ts')).uninstall(runtime, options));
  program
    .command('doctor')
    .description('Check hosts, hooks, sources and the store, and say how to mend each fault')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('./doctor.ts')).doctor(runtime, options));
  // Here for the help alone: the entry point runs a hook without this parser.
  program
    .command('hook')
    .argument('<host>', HOST_NAMES.join(', '))
    .description("Answer a host's hook, from the payload on stdin");
  program
    .command('serve')
    .description('Serve MCP over stdio, or over HTTP with the review page')
    .option('--http', 'Streamable HTTP on loopback')
    .option('--port <number>', 'The port for --http')
    .option('--demo', 'Serve a small made-up history')
    .action(async (options) => (await import('./serve.ts')).serve(runtime, options));
  program
    .command('ui')
    .description('Serve the review page, and open it in the browser')
    .option('--port <number>', 'Default: 4333, or any free one')
    .option('--demo', 'Show a small made-up history')
    .action(async (options) => (await import('./ui.ts')).ui(runtime, options));
  program
    .command('index')
    .description('Read all history')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('./index-command.ts')).index(runtime, options));

  program.commandsGroup('Tools:');
  for (const summary of runtime.toolbox.catalog) addToolCommand(program, runtime, summary);
  program
    .command('remember')
    .description('Add a confirmed rule, in your own words')
    .argument('<words...>', 'Such as: never use lodash')
    .option(...PROJECT)
    .option('--personal', 'For all your projects')
    .action(async (words, options) => (await import('./remember.ts')).rememberCommand(runtime, words, options));
  program
    .command('audit')
    .description('Replay past edits and commands against the rules then in force')
    .option(...PROJECT)
    .option('--since <date>', 'Such as 2026-06-03 or 7d')
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('./audit.ts')).auditCommand(runtime, options));

  program.commandsGroup('Your data:');
  addPackCommand(program, runtime);
  program
    .command('share')
    .description("Write your confirmed rules to the team's .heed/rules.intent")
    .option(...PROJECT)
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('./share.ts')).shareCommand(runtime, options));
  program
    .command('forget')
    .description('Erase a project, session, record or rule for good')
    .argument('[id]', 'A session, record or rule')
    .option('--project <name>', 'The project to erase, or with an id, the one to look in')
    .option('--session <id>', 'The session to erase')
    .option('--record <id>', 'The record to erase')
    .option('-y, --yes', 'Do not ask')
    .action(async (id, options) => (await import('./forget.ts')).forgetCommand(runtime, id, options));
  program
    .command('export')
    .description('Write all that Heed has stored to a file')
    .argument('[file]', 'Default: standard output')
    .action(async (file) => (await import('./transfer.ts')).exportCommand(runtime, file));
  program
    .command('import')
    .description('Add the contents of an export')
    .argument('<file>', 'Or - for standard input')
    .option('--from <folder>', 'Where the projects were')
    .option('--to <folder>', 'Where they are on this machine')
    .action(async (file, options) => (await import('./transfer.ts')).importCommand(runtime, file, options));
  return program;
}

function addPackCommand(program: Command, runtime: Runtime): void {
  const pack = program.command('pack').description('List, show, copy and choose intent packs');
  pack
    .command('list', { isDefault: true })
    .description("List the packs, and mark the project's own")
    .option(...PROJECT)
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('./pack.ts')).list(runtime, options));
  pack
    .command('show <name>')
    .description("Print a pack's file")
    .action(async (name) => (await import('./pack.ts')).show(runtime, name));
  pack
    .command('copy <from> <to>')
    .description('Make a copy that you can edit')
    .action(async (from, to) => (await import('./pack.ts')).copy(runtime, from, to));
  pack
    .command('use <name>')
    .description('Choose the pack of a project, or none')
    .option(...PROJECT)
    .action(async (name, options) => (await import('./pack.ts')).use(runtime, name, options));
}

function withHostOptions(command: Command): Command {
  return command
    .option('--host <hosts...>', `Only these: ${HOST_NAMES.join(', ')}`)
    .option('--project', 'For this repository, not for the user')
    .option('-y, --yes', 'Do not ask first');
}
