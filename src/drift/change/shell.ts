import { forEachChild, parse, type Command as CommandNode, type Redirection, type SyntaxNode, type Word } from 'unbash';
import { HeedError } from '../../core/error.ts';
import { ASSIGNMENT, programName, wrappedCommand } from './arguments.ts';
import { absolutePath, type Command, LIMITS, projectPath } from './change.ts';
import { branchAfter, ELSEWHERE, folderAt, folderOf, isUnknownPath, outputOf, withFoundFiles } from './shell-facts.ts';

/** A command with what is needed to work out its effect on files. */
export interface Step {
  command: Command;
  /** Absolute. */
  cwd: string;
  /** What it prints, where the script says. */
  output?: string;
  redirects: { path: string; appends: boolean }[];
}

interface State {
  cwd: string;
  branch?: string;
}

const SHELLS = new Set(['bash', 'sh', 'zsh', 'dash', 'ksh']);
const MAX_DEPTH = 200;
const MAX_NESTING = 30;
const MAX_WRAPPERS = 12;
const MAX_STEPS = 20_000;
const MAX_PIPE_LOOKAHEAD = 10;
const MAX_VARIABLE = 1000;

/** Roughly how deep substitutions go. The parser's time grows with their depth times their length. */
function nestingOf(source: string): number {
  let [depth, deepest] = [0, 0];
  for (const [mark] of source.matchAll(/\$[({]|[<>]\(|[)}]/g)) {
    depth = Math.max(0, depth + (mark.length > 1 ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** Lists what a script runs, in order, following `cd`, plain variables and changes of branch. */
class Walker {
  readonly steps: Step[] = [];
  readonly errors: string[] = [];
  private readonly variables = new Map<string, string[]>();
  private previousFolder = ELSEWHERE;
  private depth = 0;
  private budget = 5 * LIMITS.command;

  constructor(private readonly root: string) {}

  script(source: string, state: State): void {
    if (nestingOf(source) > MAX_NESTING) this.spend(Infinity);
    const script = parse(source);
    this.errors.push(...(script.errors ?? []).slice(0, 1).map((error) => error.message));
    this.node(script, source, state);
  }

  private spend(characters: number): void {
    this.budget -= characters;
    if (this.budget >= 0 && this.depth <= MAX_DEPTH && this.steps.length <= MAX_STEPS) return;
    throw new HeedError('The command is too long or too deeply nested to check. Check it in parts.');
  }

  private node(node: SyntaxNode, outerSource: string, outerState: State): void {
    this.depth++;
    // A substitution's text is parsed again at each level.
    this.spend(node.type === 'Script' ? node.end - node.pos : 1);
    const source = (node.type === 'Script' && node.source) || outerSource;
    const isSubshell = node.type === 'Subshell' || node.type === 'CommandExpansion';
    const state = isSubshell ? { ...outerState } : outerState;
    if (node.type === 'For')
      this.remember(
        node.name.value,
        (node.wordlist ?? []).flatMap((word) => this.expand(word, state)),
      );
    if (node.type === 'Pipeline') this.pipeline(node.commands, source, state);
    else if (node.type === 'Command') this.command(node, source, state);
    else forEachChild(node, (child) => this.node(child, source, state));
    if (node.type === 'Redirected') this.run([':'], node.redirects, source.slice(node.pos, node.end), state);
    if (isSubshell && state.branch !== undefined) outerState.branch = state.branch;
    this.depth--;
  }

  private pipeline(nodes: readonly SyntaxNode[], source: string, state: State): void {
    const stages: Step[][] = [];
    for (const node of nodes) {
      if (node.type === 'Command') stages.push(this.command(node, source, state, stages.at(-1)?.at(-1)));
      else this.node(node, source, { ...state });
    }
    for (const [index, stage] of stages.entries()) {
      const later = stages.slice(index + 1, index + MAX_PIPE_LOOKAHEAD).flat();
      for (const step of stage) step.command.pipedTo = later.map(({ command }) => command.program);
    }
  }

  private remember(name: string, values: string[]): void {
    const isPlain =
      values.length > 0 && values.join().length <= MAX_VARIABLE && !values.some((value) => /[$`]/.test(value));
    if (isPlain) this.variables.set(name, values);
    else this.variables.delete(name);
  }

  /** A word's values. A loop's variable gives all that it takes. */
  private expand(word: Word, state: State): string[] {
    if (!word.text.includes('$') || word.text.startsWith("'")) return [word.value];
    const valuesOf = (name = ''): string[] | undefined => (name === 'PWD' ? [state.cwd] : this.variables.get(name));
    const text = word.value
      .replaceAll('$(pwd)', '$PWD')
      .replaceAll('$(git rev-parse --show-toplevel)', () => this.root);
    const values = valuesOf(/^\$\{?(\w+)\}?$/.exec(text)?.[1]) ?? [
      text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (written, bare?: string, braced?: string) => {
        const value = valuesOf(bare ?? braced)?.[0] ?? written;
        this.spend(value.length);
        return value;
      }),
    ];
    this.spend(values.length * 10);
    return values;
  }

  private command(node: CommandNode, source: string, state: State, upstream?: Step): Step[] {
    forEachChild(node, (child) => this.node(child, source, state));
    const assignments = node.prefix.filter((part) => part.type === 'Assignment');
    for (const part of node.name ? node.args : assignments) {
      if (part.type === 'Assignment')
        this.remember(part.name, part.value.type === 'Word' ? this.expand(part.value, state) : []);
    }
    const words = [...assignments, ...(node.name ? [node.name] : []), ...node.args].flatMap((part) =>
      part.type === 'Word'
        ? this.expand(part, state)
        : [part.value.type === 'Word' ? `${part.name}=${part.value.value}` : part.text],
    );
    return this.run(
      node.name ? words : [...words, ':'],
      node.redirects,
      source.slice(node.pos, node.end),
      state,
      upstream,
    );
  }

  /** Adds a step for the command and for each one that it wraps. The innermost has the redirects. */
  private run(typed: string[], redirects: readonly Redirection[], text: string, state: State, upstream?: Step): Step[] {
    let input = upstream?.output;
    const written: Step['redirects'] = [];
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') input = redirect.body.text;
      else if (redirect.type === 'HereString') input = redirect.target?.value;
      else if (redirect.target && /^&?>[>|]?$/.test(redirect.operator)) {
        for (const path of this.expand(redirect.target, state))
          written.push({ path, appends: redirect.operator.endsWith('>>') });
      }
    }
    const steps: Step[] = [];
    let environment: string[] = [];
    for (let words = typed; steps.length < MAX_WRAPPERS;) {
      const start = words.findIndex((word) => !ASSIGNMENT.test(word));
      if (start < 0) break;
      environment = environment.concat(words.slice(0, start));
      const program = programName(words[start] ?? '');
      const args = withFoundFiles(words.slice(start + 1), steps.at(-1)?.command, upstream?.command);
      const cwd = folderOf(program, args, steps.at(-1)?.cwd ?? state.cwd);
      const folder = projectPath(cwd, '/', this.root);
      const wrappers = steps.map((step) => step.command.program);
      const command: Command = {
        program,
        args,
        environment,
        wrappers,
        text,
        folder,
        pipedTo: [],
        input,
        branch: state.branch,
      };
      steps.push({ command, cwd, output: outputOf(command), redirects: [] });
      words = wrappedCommand(program, args);
    }
    this.steps.push(...steps);
    const last = steps.at(-1);
    if (!last) return steps;
    last.redirects = written
      .filter(({ path }) => !isUnknownPath(path))
      .map((one) => ({ ...one, path: absolutePath(one.path, state.cwd) }));
    this.follow(last.command, state);
    return steps;
  }

  private follow(command: Command, state: State): void {
    const { program, args, input } = command;
    state.branch = branchAfter(command) ?? state.branch;
    if (program === 'cd' || program === 'pushd') {
      const target = args.find((word) => !/^-./.test(word)) ?? '~';
      [state.cwd, this.previousFolder] = [
        target === '-' ? this.previousFolder : folderAt(target, state.cwd),
        state.cwd,
      ];
    } else if (program === 'popd') state.cwd = this.previousFolder;
    else if (program === 'eval') this.script(args.join(' '), state);
    else if (SHELLS.has(program)) {
      const flag = args.findIndex((word) => /^-[a-z]{0,5}c[a-z]{0,5}$/.test(word));
      const source = flag < 0 ? input : args[flag + 1];
      this.depth += 10;
      if (source !== undefined) this.script(source, { ...state });
      this.depth -= 10;
    }
  }
}

/** The steps of a script, and its first syntax errors. What comes before an error is still read. */
export function stepsOf(source: string, cwd: string, root: string): { steps: Step[]; errors: string[] } {
  const walker = new Walker(root);
  walker.script(source.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'), { cwd: absolutePath(cwd) });
  return walker;
}
