import { rmdirSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { codeOf, HeedError, messageOf } from '../../core/error.ts';
import { fieldsOf } from '../../core/json.ts';
import { entriesOf, statOf } from '../../workspace/disk.ts';
import type { Environment } from '../../workspace/environment.ts';
import type { Host, Setup } from '../host.ts';
import { isLink, readConfig, writeConfig } from './files.ts';
import { addHooks, addServer, blanksIn, removeAndPrune, removeHooks, removeServer } from './json-config.ts';
import { JsonText } from './json-text.ts';
import { currentLauncher, hookCommand, serverEntry } from './launcher.ts';
import { type Receipt, Receipts } from './receipts.ts';
import { withoutTomlServer, withTomlServer } from './toml-config.ts';

export type Action = 'install' | 'uninstall';

/** What an action would do to one of a host's files. */
export interface Step {
  host: Host;
  file: string;
  /** What Heed keeps there, in words. */
  holds: string;
  changes: boolean;
  /** Why the file has to be left as it is. */
  fault?: string;
}

const PROGRAM_ENDINGS = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];

/** Puts Heed into the hosts' configs and takes it out, for the user or for the repository at `project`. */
export class Installer {
  readonly #receipts: Receipts;
  readonly #launcher = currentLauncher();

  constructor(
    private readonly environment: Environment,
    private readonly project?: string,
  ) {
    this.#receipts = new Receipts(environment.data);
  }

  setupOf(host: Host): Setup {
    return host.setup(this.environment, this.project);
  }

  userSetupOf(host: Host): Setup {
    return host.setup(this.environment);
  }

  isPresent(host: Host): boolean {
    const folders = (this.environment.env.PATH ?? '').split(delimiter).filter(Boolean);
    const programs = host.programs.flatMap((program) => PROGRAM_ENDINGS.map((ending) => program + ending));
    const { folder, serverFile } = this.setupOf(host);
    return [folder, serverFile, ...folders.flatMap((each) => programs.map((program) => join(each, program)))].some(
      statOf,
    );
  }

  plan(host: Host, action: Action): Step[] {
    const setup = this.setupOf(host);
    return [...new Set([setup.serverFile, setup.hooksFile])].map((file) => {
      const step = { host, file, holds: describe(setup, file) };
      try {
        const text = readConfig(file);
        return { ...step, changes: this.#edited(step, action, text) !== text };
      } catch (error) {
        return { ...step, changes: false, fault: messageOf(error) };
      }
    });
  }

  /** Reads the file anew, since a host may have written to it while the person read the plan. */
  apply(step: Step, action: Action): void {
    const { file } = step;
    const text = readConfig(file);
    const edited = this.#edited(step, action, text);
    const earlier = this.#receipts.get(file);
    const isUpdate = earlier && this.#edited(step, 'uninstall', text) !== text;
    const receipt =
      action === 'uninstall' ? undefined : isUpdate ? earlier : receiptOf(this.setupOf(step.host), file, text);
    try {
      if (edited !== undefined) writeConfig(file, edited);
      else rmSync(file, { force: true });
      if (edited === undefined && earlier?.madeFolder && entriesOf(dirname(file)).length === 0)
        rmdirSync(dirname(file));
    } catch (error) {
      throw new HeedError(`it cannot be written (${codeOf(error) ?? messageOf(error)})`);
    }
    // The folder goes with the last of Heed's files in it.
    if (receipt) receipt.madeFolder ||= this.#madeFolderOf(step);
    this.#receipts.set(file, receipt);
  }

  #madeFolderOf({ host, file }: Step): boolean {
    const { serverFile } = this.setupOf(host);
    return dirname(serverFile) === dirname(file) && this.#receipts.get(serverFile)?.madeFolder === true;
  }

  /** The file's text after the action, or nothing if there is to be no file. */
  #edited({ host, file }: Pick<Step, 'host' | 'file'>, action: Action, text: string | undefined): string | undefined {
    if (action === 'install') return this.#withHeed(host, file, text ?? '');
    if (text === undefined) return undefined;
    const receipt = this.#receipts.get(file);
    const left = isToml(file) ? withoutTomlServer(text) : jsonWithoutHeed(text, receipt);
    if (left === text || receipt?.vacant === undefined) return left;
    const isVacant = left === (isToml(file) ? '' : new JsonText(receipt.vacant ?? '').text);
    return isVacant ? (receipt.vacant ?? (isLink(file) ? left : undefined)) : left;
  }

  #withHeed(host: Host, file: string, text: string): string {
    const { serverFile, hooksFile, serverOptions = {}, hooksHeader = {}, hooks } = this.setupOf(host);
    const server = serverEntry(this.#launcher);
    if (isToml(file)) return withTomlServer(text, server, serverOptions);
    const json = new JsonText(text);
    if (file === serverFile) addServer(json, server, serverOptions);
    if (file === hooksFile) addHooks(json, hooks(hookCommand(this.#launcher, host)), hooksHeader);
    return json.text;
  }
}

function isToml(file: string): boolean {
  return file.endsWith('.toml');
}

function jsonWithoutHeed(text: string, receipt: Receipt | undefined): string {
  const json = new JsonText(text);
  const whole = json.text;
  const blanks = receipt?.blanks ?? {};
  removeServer(json, blanks);
  removeHooks(json, blanks);
  if (json.text === whole) return text;
  const needsHeader = Object.keys(fieldsOf(json.get(['hooks']))).length > 0;
  for (const key of needsHeader ? [] : (receipt?.header ?? [])) removeAndPrune(json, [key], blanks);
  return json.text;
}

function receiptOf({ hooksFile, hooksHeader = {} }: Setup, file: string, text: string | undefined): Receipt {
  const json = new JsonText(isToml(file) ? '{}' : (text ?? ''));
  return {
    vacant: text === undefined ? null : !isToml(file) && json.text !== text ? text : undefined,
    madeFolder: !statOf(dirname(file)),
    blanks: blanksIn(json),
    header: file === hooksFile ? Object.keys(hooksHeader).filter((key) => json.get([key]) === undefined) : [],
  };
}

function describe(setup: Setup, file: string): string {
  const hooks = `hooks for ${Object.keys(setup.hooks('')).join(', ')}`;
  return [file === setup.serverFile && 'the MCP server', file === setup.hooksFile && hooks]
    .filter(Boolean)
    .join(', and ');
}
