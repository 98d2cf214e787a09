import type { Book } from '../book.ts';
import { addEvidence, type Entry } from '../entry.ts';
import type { HabitMention, Turn } from '../mention.ts';
import { NO_STANCE } from '../rules.ts';
import { termsOf } from '../terms.ts';
import type { Evidence } from '../types.ts';
import { containing } from '../words.ts';
import { currentOf, type Group, HabitGroups, habitKey, isHabit, ruleOfGroup, startOver } from './groups.ts';
import { isBan, oppositeOf } from './practices.ts';

const FOR_GOOD = containing('stop quit anymore any_more no_longer no_more never from_now_on going_forward');

/** Turns instructions that come back into habits in the book. */
export class HabitTracker {
  private readonly groups = new HabitGroups();
  private readonly entries = new Map<Group, Entry>();
  private readonly groupsOfEntry = new Map<Entry, Group>();

  constructor(private readonly book: Book) {}

  hear(mention: HabitMention, turn: Turn, evidence: Evidence): void {
    if (mention.theme && mention.strength !== 'hint') this.oppose(mention, mention.theme, turn);
    const heard = this.groups.hear(mention, turn);
    if (!heard) return;
    const { group, isNewSample, wasHabit } = heard;
    group.pending.push(evidence);
    const stated = mention.standsAs === undefined ? undefined : this.book.standing.withKey(mention.standsAs);
    if (stated && !this.groupsOfEntry.has(stated)) this.groupsOfEntry.set(stated, group);
    if (!isHabit(group)) return;
    const entry = this.entryOf(group, isNewSample || !this.entries.has(group));
    if (!entry) return;
    this.dropGuesses(entry, isNewSample ? group.samples : [mention]);
    entry.inRepository &&= turn.inRepository;
    for (const words of group.pending.splice(0)) {
      addEvidence(entry, words);
      this.book.onEvidence?.(entry, { evidence: words });
    }
    entry.habit = Math.max(entry.habit ?? 0, group.sessions.size);
    entry.turn = this.book.turn;
    if (group.theme && !wasHabit) this.contradict(group.theme, turn);
  }

  /** Ends the habit that asks for the opposite of a practice. */
  contradict(practice: string, { inRepository }: Turn): void {
    const group = this.groups.withTheme(oppositeOf(practice));
    const entry = group && this.entries.get(group);
    if (!group || (inRepository && !entry?.inRepository)) return;
    if (entry?.rule.key === group.key) this.book.endOne(entry, 'revoked');
    startOver(group);
  }

  /** Call when an entry ends, so that earlier sessions don't bring it back. */
  forget(entry: Entry): void {
    const held = this.groupsOfEntry.get(entry);
    if (!held) return;
    const group = currentOf(held);
    this.entries.delete(group);
    startOver(group);
  }

  /** "Stop asking me questions" ends the habit of asking. "No questions" only sets it aside for its session. */
  private oppose(mention: HabitMention, practice: string, turn: Turn): void {
    if (!this.book.standing.withKey(habitKey(oppositeOf(practice)))) return;
    if (FOR_GOOD.test(mention.quote)) return this.contradict(practice, turn);
    const stance = { kind: 'D', subject: 'sys', value: '', key: '', practice, ...NO_STANCE } as const;
    const { session, inRepository } = turn;
    this.book
      .sessionOf(session)
      .waivers.push({ stance, act: 'rule', scope: 'session', turn: this.book.turn, inRepository });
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

  /** A habit stands for the learner's guesses from the same words. */
  private dropGuesses(entry: Entry, mentions: HabitMention[]): void {
    for (const { standsAs } of mentions) {
      const guess = standsAs === undefined ? undefined : this.book.standing.withKey(standsAs);
      if (guess && guess !== entry && guess.authority === 'inferred' && !guess.habit) this.book.drop(guess);
    }
  }

  private statedEntryOf({ samples, theme }: Group): Entry | undefined {
    const stated = samples.flatMap(({ standsAs }) => (standsAs && this.book.standing.withKey(standsAs)) || []);
    const isTypical = (entry: Entry): boolean => stated.filter((other) => other === entry).length * 2 > samples.length;
    const bansTheSame = ({ rule, authority }: Entry): boolean => {
      const banned = termsOf(rule.value).filter((term) => term !== 'not');
      return authority !== 'inferred' && samples.every(({ terms }) => banned.some((term) => terms.includes(term)));
    };
    return (
      (isBan(theme) ? stated.find(bansTheSame) : undefined) ??
      stated.find(
        (entry) => entry.authority !== 'inferred' && entry.rule.checks.length === 0 && entry.rule.practice === theme,
      ) ??
      stated.find(isTypical)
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
    if (same) this.book.drop(same);
    const entry: Entry = {
      rule,
      scope: 'project',
      authority: 'inferred',
      count: 0,
      turn: this.book.turn,
      evidence: [],
      inRepository: true,
    };
    this.book.place(entry, this.book.standing);
    return entry;
  }
}
