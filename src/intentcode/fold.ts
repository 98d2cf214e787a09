import { DAY_MS } from '../core/clock.ts';
import type { Verdict } from '../core/verdict.ts';
import type { Check } from '../drift/check.ts';
import { allowedIn } from '../drift/lift.ts';
import { Book, type Effects } from './book.ts';
import { isStanding } from './duration.ts';
import { atomOf } from './entry.ts';

import { HabitTracker } from './habits/tracker.ts';
import { isPartOfChoice, layerOf } from './layers.ts';
import type { Mention, Turn } from './mention.ts';
import { record, ruleFromRecord } from './recorded.ts';
import { revise } from './revision.ts';
import { readRulesFile } from './rules-file.ts';

import type { Atom, Evidence, Ledger, RecordedAtom, RulesFile } from './types.ts';
import { AnchorIndex, applyVerdict } from './verdicts.ts';

export type { Turn } from './mention.ts';

export interface Facts {
  /** One for every message of the person, in any order. */
  turns: Turn[];
  files: RulesFile[];
  recorded: RecordedAtom[];
  verdicts: Verdict[];
  /** Confirmed as personal in other projects. */
  personal: Atom[];
}

/** A checkout resets a file's time, so the person's words from up to this long before it still prevail over it. */
const FILE_GRACE = 30 * DAY_MS;

/** For this many messages, words that name no rule may be about the latest one. */
const RULE_IN_MIND = 3;

interface Event {
  time: number;
  apply(): void;
}

/** Replays the facts in time order, and gives the atoms that are left. */
export function foldLedger(facts: Facts): Ledger {
  return new Fold(facts).run();
}

/** Each message once, by time and then by input order. A transcript's copy wins over a hook's or a repository's. */
function inOrder(turns: Turn[]): Turn[] {
  const doubt = (turn: Turn): number => (turn.provisional ? 2 : Number(turn.inRepository ?? 0));
  const unique = new Map<string, Turn>();
  for (const turn of turns) {
    const held = unique.get(turn.message);
    if (!held || (doubt(turn) - doubt(held) || turn.time - held.time) < 0) unique.set(turn.message, turn);
  }
  return [...unique.values()].sort((a, b) => a.time - b.time);
}

function byTimeAndId(a: { time: number; id: string }, b: { time: number; id: string }): number {
  return a.time - b.time || (a.id < b.id ? -1 : Number(a.id > b.id));
}

class Fold {
  private readonly book = new Book();
  private readonly habits = new HabitTracker(this.book);
  private readonly index: AnchorIndex;
  private readonly turns: Turn[];
  private readonly latestTurns = new Map<string, Turn>();
  private readonly lastEffects = new Map<string, Effects>();
  /** The checks of each session's latest message that had any, which "that rule" means. */
  private readonly lastChecks = new Map<string, { checks: Check[]; age: number }>();
  private readonly problems: string[] = [];
  /** When the words that a verdict or a recorded atom points at entered the ledger. */
  private readonly entered = new Map<string, number>();

  constructor(private readonly facts: Facts) {
    this.turns = inOrder(facts.turns);
    const anchors = [
      ...facts.verdicts.flatMap((verdict) => verdict.anchors),
      ...facts.recorded.flatMap((atom) => atom.evidence ?? []),
    ];
    for (const { message } of anchors) this.entered.set(message, -Infinity);
    for (const turn of this.turns) {
      this.latestTurns.set(turn.session, turn);
      this.enters(turn.message, turn.time);
    }
    this.index = new AnchorIndex([...this.entered.keys()]);
    this.book.onEvidence = (entry, claim) => this.index.note(entry, claim);
    this.book.onEnd = (entry) => this.habits.forget(entry);
  }

  run(): Ledger {
    const { book } = this;
    const events = [...this.personalEvents(), ...this.fileEvents(), ...this.recordedEvents(), ...this.verdictEvents()];
    const waiting = events.sort((a, b) => a.time - b.time).reverse();
    const applyBefore = (time: number): void => {
      for (let next = waiting.at(-1); next && next.time < time; next = waiting.at(-1)) {
        book.time = next.time;
        book.effects = { added: [], endings: [] };
        waiting.pop()?.apply();
      }
    };
    for (const turn of this.turns) {
      applyBefore(turn.time);
      this.take(turn);
    }
    applyBefore(Infinity);
    const layers = [...book.sessions].map(([session, held]) => [session, layerOf(book, held)] as const);
    return {
      standing: book.standing.entries
        .filter((entry) => !isPartOfChoice(entry, book.standing))
        .map((entry) => atomOf(entry, book.turn)),
      sessions: Object.fromEntries(layers.filter(([, layer]) => layer.atoms.length + layer.lifted.length > 0)),
      retired: book.retired(),
      problems: this.problems,
    };
  }

  private enters(message: string, time: number): void {
    const held = this.entered.get(message);
    if (held !== undefined && time > held) this.entered.set(message, time);
  }

  private take(turn: Turn): void {
    const { book } = this;
    book.turn++;
    const last = this.lastChecks.get(turn.session);
    if (last && ++last.age > RULE_IN_MIND) this.lastChecks.delete(turn.session);
    if (turn.mentions.length === 0) {
      this.lastEffects.delete(turn.session);
      return;
    }
    book.time = turn.time;
    book.effects = { added: [], endings: [] };
    const isLatest = this.latestTurns.get(turn.session) === turn;
    for (const mention of turn.mentions) {
      if (!('scope' in mention) || mention.scope !== 'turn' || isLatest) this.hear(mention, turn);
    }
    this.lastEffects.set(turn.session, book.effects);
    const checks = book.effects.added.flatMap(({ entry }) => entry.rule.checks);
    if (checks.length > 0) this.lastChecks.set(turn.session, { checks, age: 0 });
  }

  private hear(mention: Mention, turn: Turn): void {
    const { message, session, time } = turn;
    const evidence: Evidence = { message, start: mention.start, end: mention.end, quote: mention.quote, time, session };
    const { provisional, inRepository } = turn;
    if (mention.act === 'rule') {
      const { rule } = mention;
      const scope = provisional && isStanding(mention.scope) ? 'session' : mention.scope;
      const authority = inRepository && mention.authority === 'explicit' ? 'file' : mention.authority;
      this.book.state({ rule, scope, authority, session, evidence, addsOnly: provisional, inRepository });
      if (rule.practice && isStanding(scope) && !provisional) this.habits.contradict(rule.practice, turn);
    } else if (provisional) return;
    else if (mention.act === 'habit') this.habits.hear(mention, turn, evidence);
    else if (mention.act === 'revise') {
      const authority = inRepository ? 'file' : 'explicit';
      revise(this.book, mention, { scope: 'project', authority, session, evidence, inRepository });
    } else if (mention.undoesLast) this.book.undo(this.lastEffects.get(session) ?? { added: [], endings: [] }, turn);
    else if (mention.freesLast) {
      const checks = this.lastChecks.get(session)?.checks ?? [];
      this.book.lift({ ...mention, allows: allowedIn(checks, mention.freesLast) }, mention.scope, turn);
    } else this.book.lift(mention, mention.scope, turn);
  }

  private personalEvents(): Event[] {
    const atoms = this.facts.personal.map((atom) => ({ ...atom, time: atom.evidence[0]?.time ?? 0 }));
    return atoms.sort(byTimeAndId).map((atom) => ({
      time: atom.time,
      apply: () => {
        const { evidence, recorded, count, habit } = atom;
        const rule = { ...ruleFromRecord(atom, atom.checks), slot: undefined };
        const entry = this.book.state({
          rule,
          scope: 'personal',
          authority: 'confirmed',
          evidence: evidence[0],
          recorded,
          addsOnly: true,
        });
        if (entry.count === 1) Object.assign(entry, { evidence, count, habit });
      },
    }));
  }

  private fileEvents(): Event[] {
    const latest = this.turns.at(-1)?.time ?? Infinity;
    const files = this.facts.files.map((file) => ({ ...file, id: file.path })).sort(byTimeAndId);
    return files.map((file) => {
      const { claims, problems } = readRulesFile(file);
      const time = Math.min(file.time, latest) - FILE_GRACE;
      this.problems.push(...problems);
      for (const { evidence } of claims) this.enters(evidence.message, time);
      const apply = (): void => {
        for (const claim of claims) this.book.state({ ...claim, scope: 'project', authority: 'file', addsOnly: true });
      };
      return { time, apply };
    });
  }

  private recordedEvents(): Event[] {
    const unique = new Map(this.facts.recorded.map((atom) => [atom.id, atom]));
    return [...unique.values()].map((atom) => {
      const time = Math.max(atom.time, (atom.evidence && this.entered.get(atom.evidence.message)) ?? -Infinity);
      this.enters(atom.id, time);
      return { time, apply: () => this.record(atom) };
    });
  }

  private record(atom: RecordedAtom): void {
    const latest = atom.session === undefined ? undefined : this.latestTurns.get(atom.session);
    if (atom.scope === 'turn' && latest && latest.time > atom.time) return;
    record(this.book, atom, atom.evidence ? this.index.entriesAt([atom.evidence]) : []);
  }

  private verdictEvents(): Event[] {
    const verdicts = this.facts.verdicts.filter(({ target }) => target === 'atom').sort(byTimeAndId);
    return verdicts.map((verdict) => ({
      // Clocks differ, and a verdict can only follow the words that it is about.
      time: Math.max(verdict.time, ...verdict.anchors.map(({ message }) => this.entered.get(message) ?? -Infinity)),
      apply: () => applyVerdict(this.book, this.index, verdict),
    }));
  }
}
