/**
 * Where a check applies. An entry is a glob, a path, or a plain name such as `seeds` or `tests`,
 * which stands for the files and folders of that name.
 */
export interface Reach {
  in?: string[];
  except_in?: string[];
}

interface Direct {
  /** Only a direct edit or a command counts: a diff that also changes other files passes. */
  direct?: boolean;
}

/** Bans technologies or packages by name. With no `names`, bans every new dependency. */
export interface DependencyCheck extends Reach, Direct {
  kind: 'dependency';
  /** Technologies, packages, or a topic such as `orm`, which stands for all its technologies. */
  names?: string[];
  except?: string[];
  /** Development dependencies are fine. */
  allow_dev?: boolean;
}

/** Bans a shell command. Every part that is given must match. */
export interface CommandCheck {
  kind: 'command';
  /** The program and its subcommands, such as `git push`, or `*` for any program. Flags in it must all be present. */
  run: string;
  /** At least one of these flags is present. */
  flags?: string[];
  /** At least one of these words or globs is among the arguments or the values of flags. */
  args?: string[];
  /** None of these subcommands, flags, arguments, wrappers (`uv`) or spellings (`python3`) is present. `*` is any further argument. */
  unless?: string[];
  /** The command acts on one of these branches. */
  branches?: string[];
  /** Its output is piped into one of these programs, as in `curl … | sh`. */
  piped_to?: string[];
  /**
   * Whether the command is also banned in scripts, Makefiles, Dockerfiles and CI files. By default it is for a package
   * manager that is banned as a whole, or whose installs are.
   */
  in_files?: boolean;
}

export type FileAction = 'create' | 'modify' | 'delete';

/** Protects files. With no `actions`, from all three. */
export interface PathCheck extends Direct {
  kind: 'path';
  paths: string[];
  except?: string[];
  actions?: FileAction[];
}

/** Bans a call, keyword, annotation or setting in code. */
export interface ConstructCheck extends Reach {
  kind: 'construct';
  /** As it is written in code, such as `console.log`, or an entry of the table of constructs. */
  name: string;
}

/** Bans characters or wording, in prose, comments and strings too. */
export interface TextCheck extends Reach {
  kind: 'text';
  /** An entry of the table of patterns, such as `em-dash`. */
  name?: string;
  /** Matched in any letter case, and as a whole word. */
  literal?: string;
  /** A regular expression in RE2 syntax, matched against each line. */
  pattern?: string;
}

/** Files within reach may not import any of `imports`: folders, modules or packages. */
export interface BoundaryCheck extends Reach {
  kind: 'boundary';
  imports: string[];
  /** What may be imported all the same. */
  except?: string[];
  /** Imports of types alone are fine. */
  allow_types?: boolean;
}

/** Holds a named setting to a value or a limit. */
export interface NumberCheck extends Reach {
  kind: 'number';
  /** As in code (`MAX_RETRIES`) or in words (`pool size`). `line length` and `file length` also measure the code. */
  name: string;
  op: '=' | '<=' | '>=' | '<' | '>';
  value: number;
  unit?: string;
}

export type Check =
  | DependencyCheck
  | CommandCheck
  | PathCheck
  | ConstructCheck
  | TextCheck
  | BoundaryCheck
  | NumberCheck;
