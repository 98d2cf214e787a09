import { join } from 'node:path';
import { HeedError } from '../../core/error.ts';
import { type Change, LIMITS, type Surroundings } from '../../drift/change/change.ts';
import { changeOfDiff } from '../../drift/change/diff.ts';
import { readTextWithin } from '../disk.ts';
import { diffOfTree, filesOf, type TreeRange, tryGit } from '../git.ts';
import { branchOf, type Site } from '../site.ts';

/** A change with the checkout around it. */
export interface PlacedChange {
  change: Change;
  surroundings: Surroundings;
  /** New files that were too large or too many to read. */
  unread: string[];
}

export function surroundingsOf(site: Site): Surroundings {
  const root = site.root || '/';
  let files: string[] | undefined;
  return {
    root,
    cwd: site.cwd || root,
    branch: () => branchOf(site),
    readFile: (path) => (site.root ? readTextWithin(join(root, path), LIMITS.context) : undefined),
    listFiles: () => (files ??= site.gitFolder ? filesOf(root) : []),
  };
}

/** What a checkout holds that is not committed, is staged, or is new since a base. */
export function changeOfTree(site: Site, range: TreeRange): PlacedChange {
  if (!site.gitFolder) {
    throw new HeedError(
      `${site.name} is not a git checkout, so it has no changes to look at. Give a diff, an edit or a command.`,
    );
  }
  const { diff, unread } = diffOfTree(site.root, range);
  const surroundings = surroundingsOf(site);
  if (range.staged) surroundings.readFile = (path) => tryGit(site.root, ['show', `:${path}`]);
  return { change: changeOfDiff(diff), surroundings, unread };
}
