import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { HeedError, messageOf } from '../../core/error.ts';
import { redact } from '../../core/redact.ts';
import { foldLedger } from '../../intentcode/fold.ts';
import type { Turn } from '../../intentcode/mention.ts';
import { type Ledger, type RulesFile, SHARED_FILE } from '../../intentcode/types.ts';
import { readDocument } from '../../sources/files.ts';
import type { Store } from '../../store/store.ts';
import { leadsOutOf } from '../disk.ts';
import { PERSONAL_ATOMS, type Prompt, PROMPTS, RECORDED_ATOMS, verdictsIn } from '../facts/kinds.ts';
import { Follower } from '../history/follower.ts';
import { MOST_RULES_FILE_MEGABYTES, type RulesFileStats } from './rules-files.ts';
import type { Site } from '../site.ts';
import { mineUnmined } from './turns.ts';

/** A ledger, with the sessions that it was folded from. */
export interface Folded {
  ledger: Ledger;
  /** Most recently active first. */
  sessions: string[];
  /** When the person last spoke. */
  latest: number;
  /** What could not be read in the rules files. */
  problems: string[];
}

interface HeldTurns {
  follower: Follower;
  turns: Turn[];
}

/** Folds ledgers from the store, keeping each project's turns in memory between folds. */
export class Ledgers {
  readonly #turns: LRUCache<string, HeldTurns>;

  constructor(
    private readonly store: Store,
    projectsHeld: number,
  ) {
    this.#turns = new LRUCache({
      max: projectsHeld,
      memoMethod: (project): HeldTurns => ({ follower: new Follower(store, project), turns: [] }),
    });
  }

  async fold(site: Site, rulesFiles: RulesFileStats[]): Promise<Folded> {
    const { files, problems } = await readRulesFiles(site.root, rulesFiles);
    const turns = this.turnsOf(site.project);
    const prompts = this.store.facts(PROMPTS).of(site.project);
    const all = [...turns, ...prompts.filter((prompt) => !turns.some((turn) => supersedes(turn, prompt)))];
    const ledger = foldLedger({ ...this.factsOf(site.project), turns: all, files });
    const latest = new Map<string, number>();
    for (const { session, time } of all) latest.set(session, Math.max(time, latest.get(session) ?? 0));
    const sessions = [...latest].sort((a, b) => b[1] - a[1]).map(([session]) => session);
    return {
      ledger,
      sessions,
      latest: latest.get(sessions[0] ?? '') ?? 0,
      problems: [...problems, ...ledger.problems],
    };
  }

  turnsOf(project: string): Turn[] {
    const held = this.#turns.memo(project);
    held.follower.follow(({ reset, after }) => {
      mineUnmined(this.store, project, after);
      const segments = this.store.segments.turnsOf(project, after);
      held.turns = (reset ? [] : held.turns).concat(segments.flatMap((segment) => segment.turns));
      return segments;
    });
    return held.turns;
  }

  factsOf(project: string): Omit<Parameters<typeof foldLedger>[0], 'turns' | 'files'> {
    return {
      recorded: this.store.facts(RECORDED_ATOMS).of(project),
      verdicts: verdictsIn(this.store, project),
      personal: this.store.facts(PERSONAL_ATOMS).all(),
    };
  }
}

/** Whether a transcript has caught up with a prompt that a hook saw. */
function supersedes(turn: Turn, prompt: Prompt): boolean {
  if (turn.session !== prompt.session || turn.time < prompt.after) return false;
  const quotesOf = ({ mentions }: Turn): string => mentions.map((mention) => mention.quote).join('\n');
  return turn.time >= prompt.time || quotesOf(turn) === quotesOf(prompt);
}

export async function readRulesFiles(
  root: string,
  found: RulesFileStats[],
): Promise<{ files: RulesFile[]; problems: string[] }> {
  const shared = found.some(({ path }) => path === SHARED_FILE)
    ? await import('../../intentcode/shared-file.ts')
    : undefined;
  const problems: string[] = [];
  const files = found.flatMap(({ path, stats }) => {
    try {
      const file = join(root, path);
      if (leadsOutOf(root, file)) throw new HeedError('It links to a file outside the repository. Copy that in.');
      const text = redact(readDocument(file, MOST_RULES_FILE_MEGABYTES));
      const parseShared = path === SHARED_FILE ? shared?.parseSharedFile : undefined;
      return [{ path, text, time: Math.round(stats.mtimeMs), parseShared }];
    } catch (error) {
      problems.push(`The rules of ${path} are not checked. ${messageOf(error).replace(join(root, path), 'It')}`);
      return [];
    }
  });
  return { files, problems };
}
