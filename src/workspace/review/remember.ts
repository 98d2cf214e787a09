import { HeedError } from '../../core/error.ts';
import { shortHash } from '../../core/hash.ts';
import { redact } from '../../core/redact.ts';
import type { Atom } from '../../intentcode/types.ts';
import { EVERY_PROJECT } from '../../store/projects.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';
import { storeVerdict } from './verdicts.ts';

const MOST_CHARACTERS = 400;

/** Stores words that the person typed to Heed itself as a confirmed rule, and gives the atoms that they made. */
export async function remember(workspace: Workspace, site: Site, words: string, everywhere: boolean): Promise<Atom[]> {
  const text = redact(words.trim());
  if (!/\p{L}/u.test(text) || text.length > MOST_CHARACTERS) {
    throw new HeedError(`Give the rule in words, in at most ${MOST_CHARACTERS} characters.`);
  }
  const message = `typed:${shortHash(text)}`;
  const anchors = [{ message, start: 0, end: text.length }];
  const scope = everywhere ? 'personal' : 'project';
  const verdict = { target: 'atom', action: 'correct', text, correction: text, scope } as const;
  storeVerdict(workspace.store, everywhere ? EVERY_PROJECT : site.project, message, { ...verdict, anchors }, {});
  const rules = await workspace.rulebook.inForce(site);
  return rules.filter(({ evidence }) => evidence.some((each) => each.message === message));
}
