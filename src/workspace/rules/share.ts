import { lstatSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HeedError } from '../../core/error.ts';
import { formatLine } from '../../intentcode/parse.ts';
import { formatSharedFile, parseSharedFile } from '../../intentcode/shared-file.ts';
import { SHARED_FILE } from '../../intentcode/types.ts';
import { readText } from '../../sources/files.ts';
import { statOf, writeWhole } from '../disk.ts';
import { MOST_RULES_FILE_MEGABYTES } from './rules-files.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

export interface Shared {
  file: string;
  added: string[];
  removed: string[];
  /** Standing rules that stay out until the person confirms them. */
  unconfirmed: number;
}

/** Brings the team's file level with the person's confirmed rules. Teammates' lines and comments stay where they are. */
export async function share(workspace: Workspace, site: Site): Promise<Shared> {
  const file = sharedFileOf(site);
  const { standing, retired } = (await workspace.rulebook.folded(site)).ledger;
  const confirmed = standing.filter((atom) => atom.authority === 'confirmed' && atom.scope === 'project');
  const header = formatSharedFile([]);
  const before = statOf(file) ? readText(file, MOST_RULES_FILE_MEGABYTES) : header;
  const present = before.trimEnd().split(/\r?\n/);

  const ended = new Set(retired.map(formatLine));
  for (const atom of standing) ended.delete(formatLine(atom));
  const wanted = new Map(
    confirmed.map((atom) => [formatLine(atom), formatSharedFile([atom]).slice(header.length).trim()]),
  );
  const removed = present.filter((line) => {
    const rule = ruleOn(line);
    return rule !== undefined && (ended.has(rule) || (wanted.has(rule) && wanted.get(rule) !== line.trim()));
  });
  const lines = present.filter((line) => !removed.includes(line));
  const added = [...wanted.values()].filter((line) => !lines.some((held) => held.trim() === line)).sort();
  // In sorted place, not at the end, so that two people's additions seldom touch.
  for (const line of added) {
    const next = lines.findIndex((held) => ruleOn(held) !== undefined && held > line);
    lines.splice(next < 0 ? lines.length : next, 0, line);
  }

  if (added.length + removed.length > 0) {
    const newline = before.includes('\r\n') ? '\r\n' : '\n';
    writeWhole(file, lines.join(newline) + newline);
    keepBothSidesOfAMerge(dirname(file));
  }
  const unconfirmed = standing.filter(({ authority }) => authority === 'explicit' || authority === 'inferred').length;
  return { file, added, removed, unconfirmed };
}

function sharedFileOf(site: Site): string {
  if (!site.root || !statOf(site.root))
    throw new HeedError(`${site.name} has no folder on this machine to share rules in.`);
  const file = join(site.root, SHARED_FILE);
  // A cloned repository could point either at any file of the person's.
  const link = [dirname(file), file].find((path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink());
  if (link) throw new HeedError(`${link} is a symbolic link, so nothing was written. Replace it with a real one.`);
  return file;
}

function ruleOn(line: string): string | undefined {
  const [entry] = parseSharedFile(line).entries;
  return entry && formatLine(entry.atom);
}

/** Lines are independent, so git's union driver is right for them. */
function keepBothSidesOfAMerge(folder: string): void {
  const attributes = join(folder, '.gitattributes');
  if (!lstatSync(attributes, { throwIfNoEntry: false })) writeFileSync(attributes, 'rules.intent merge=union\n');
}
