import { messageOf } from '../../core/error.ts';
import { fieldsOf, listOf, stringOf } from '../../core/json.ts';
import { claudeCode } from '../claude-code.ts';
import { codex } from '../codex.ts';
import { type Host, SERVER_NAME, type Setup } from '../host.ts';
import { readConfig } from './files.ts';
import type { Installer } from './installer.ts';
import { ownHooks } from './json-config.ts';
import { JsonText } from './json-text.ts';
import { parseToml } from './toml-config.ts';

export interface Fault {
  fault: string;
  mend: string;
}

/** Whether Claude Code has Heed as a plugin, beside which `heed init` would run every hook twice. */
export function hasPlugin(host: Host, installer: Installer): boolean {
  if (host !== claudeCode) return false;
  try {
    const plugins = fieldsOf(jsonAt(installer.setupOf(host).hooksFile).get(['enabledPlugins']));
    return Object.entries(plugins).some(([name, isOn]) => name.startsWith(`${SERVER_NAME}@`) && isOn === true);
  } catch {
    return false;
  }
}

/** What keeps a host from running Heed as `init`, the command given, would set it up. */
export function faultsOf(host: Host, installer: Installer, init: string): Fault[] {
  const faults = installer.plan(host, 'install').flatMap(({ file, holds, changes, fault }): Fault[] => {
    if (fault) return [{ fault: `${file}: ${fault}`, mend: `Mend the file, then run \`${init}\`.` }];
    return changes
      ? [{ fault: `${file}: missing, or for another copy of Heed or Node: ${holds}`, mend: `Run \`${init}\`.` }]
      : [];
  });
  if (faults.length > 0) return faults;
  try {
    return switchedOff(host, installer.setupOf(host), installer.userSetupOf(host));
  } catch (error) {
    return [{ fault: `${host.title}'s user settings: ${messageOf(error)}`, mend: 'Mend the file.' }];
  }
}

function switchedOff(host: Host, { hooksFile }: Setup, user: Setup): Fault[] {
  const json = jsonAt(hooksFile);
  if (json.get(['disableAllHooks']) === true) {
    return [{ fault: `${hooksFile} turns all hooks off`, mend: 'Remove "disableAllHooks" from it.' }];
  }
  const gemini = fieldsOf(json.get(['hooksConfig']));
  if (gemini.enabled === false || listOf(gemini.disabled).includes(SERVER_NAME)) {
    return [{ fault: `${hooksFile} turns Heed's hooks off`, mend: 'Change "hooksConfig" in it.' }];
  }
  if (host !== codex) return [];
  const states = fieldsOf(fieldsOf(parseToml(readConfig(user.serverFile) ?? '').hooks).state);
  const untrusted = ownHooks(json).filter(([, event, group, , handler = 0]) => {
    const label = String(event)
      .replace(/\B[A-Z]/g, '_$&')
      .toLowerCase();
    const state = fieldsOf(states[[hooksFile, label, group, handler].join(':')]);
    return !stringOf(state.trusted_hash) || state.enabled === false;
  });
  return untrusted.length > 0
    ? [{ fault: "Heed's hooks are not trusted yet, or are turned off", mend: host.nextStep ?? '' }]
    : [];
}

function jsonAt(file: string): JsonText {
  return new JsonText(readConfig(file) ?? '');
}
