import type { Book } from '../book.ts';
import { addEvidence, type Entry } from '../entry.ts';
import type { HabitMention, Turn } from '../mention.ts';
import type { Evidence } from '../types.ts';
import { type Group, HabitGroups, ruleOfGroup, SESSIONS_FOR_HABIT, startOver } from './groups.ts';
import { oppositeOf } from './practices.ts';

/** Turns instructions that come back into habits in the book. */
export class HabitTracker {
  private readonly groups = new HabitGroups();
  private readonly entries = new Map<Group, Entry>();
  private readonly groupsOfEntry = new Map<Entry, Group>();

  constructor(private readonly book: Book) {}

  hear(mention: HabitMention, turn: Turn, evidence: Evidence): void {
    const heard = this.groups.hear(mention, turn);
    if (!heard) return;
    const { group, isNewSample } = heard;
    group.pending.push(evidence);
    const stated = mention.standsAs === undefined ? undefined : this.book.standing.withKey(mention.standsAs);
    if (stated && !this.groupsOfEntry.has(stated)) this.groupsOfEntry.set(stated, group);
    if (group.sessions.size < SESSIONS_FOR_HABIT) return;
    const entry = this.entryOf(group, isNewSample);
    if (!entry) return;
    for (const words of group.pending.splice(0)) {
      addEvidence(entry, words);
      this.book.onEvidence?.(entry, { evidence: words });
    }
    entry.habit = Math.max(entry.habit ?? 0, group.sessions.size);
    entry.turn = this.book.turn;
    if (group.theme && group.sessions.size === SESSIONS_FOR_HABIT) this.contradict(group.theme);
  }

  /** Ends the habit that asks for the opposite of a practice. */
  contradict(practice: string): void {
    const group = this.groups.withTheme(oppositeOf(practice));
    if (!group) return;
    const entry = this.entries.get(group);
    if (entry?.rule.key === group.key) this.book.endOne(entry, 'revoked');
    startOver(group);
  }

  /** Call when an entry ends, so that earlier sessions don't bring it back. */
  forget(entry: Entry): void {
    const group = this.groupsOfEntry.get(entry);
    if (!group) return;
    this.entries.delete(group);
    startOver(group);
  }

  /** A standing rule that already says the same takes the count; otherwise the habit is an atom of its own. */
  private entryOf(group: Group, isNewSample: boolean): Entry | undefined {
    const held = this.entries.get(group);
    const live = held && this.book.isLive(held) ? held : undefined;
    const isOwnGuess = live?.authority === 'inferred' && live.rule.key === group.key;
    if (!isNewSample || (live && !isOwnGuess)) return live;
    const entry = this.statedEntryOf(group) ?? this.ownEntryOf(group, live);
    if (!entry) return undefined;
    if (live && live !== entry) {
      group.pending.unshift(...live.evidence);
      this.book.drop(live);
    }
    this.entries.set(group, entry);
    this.groupsOfEntry.set(entry, group);
    return entry;
  }

  private statedEntryOf({ samples, theme }: Group): Entry | undefined {
    const stated = samples.flatMap(({ standsAs }) => (standsAs && this.book.standing.withKey(standsAs)) || []);
    const isTypical = (entry: Entry): boolean => stated.filter((other) => other === entry).length * 2 > samples.length;
    return (
      stated.find(
        (entry) => entry.authority !== 'inferred' && entry.rule.checks.length === 0 && entry.rule.practice === theme,
      ) ?? stated.find(isTypical)
    );
  }

  private ownEntryOf(group: Group, live: Entry | undefined): Entry | undefined {
    const rule = ruleOfGroup(group);
    if (!rule) return live;
    if (live) {
      this.book.reword(live, rule);
      return live;
    }
    const same = this.book.standing.sameAs(rule);
    if (same && same.authority !== 'agent') return same;
    // The habit stands for the learner's guesses from the same words.
    for (const guess of [
      same,
      ...group.samples.map(({ standsAs }) => standsAs && this.book.standing.withKey(standsAs)),
    ]) {
      if (guess && (guess.authority === 'inferred' || guess === same)) this.book.drop(guess);
    }
    const entry: Entry = {
      rule,
      scope: 'project',
      authority: 'inferred',
      count: 0,
      turn: this.book.turn,
      evidence: [],
    };
    this.book.place(entry, this.book.standing);
    return entry;
  }
}
