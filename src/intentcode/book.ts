import type { Scope } from '../core/message.ts';
import { apart, canReinforce, type Claim, isSameBreath, isUnbacked, mayEnd } from './claim.ts';
import { isStanding } from './duration.ts';
import { addEvidence, atomOf, type Entry, idOf, outranks } from './entry.ts';
import { banOfOldChoice, bansChoice, chosenOf, isChoice, mergeRules, whatIsLeft, withoutChecks } from './evolution.ts';
import type { Rule, Stance, Turn } from './mention.ts';

import { Shelf } from './shelf.ts';
import type { RetiredAtom } from './types.ts';

/** Words that set standing rules aside for a turn or a session. */
export interface Waiver {
  stance: Stance | Rule;
  act: 'rule' | 'permit';
  scope: Scope;
  turn: number;
  inRepository?: boolean;
}

export interface SessionBook {
  shelf: Shelf;
  waivers: Waiver[];
}

interface Ending {
  entry: Entry;
  shelf: Shelf;
  ended: RetiredAtom['ended'];
  time: number;
  by?: Entry;
}

/** What one turn did, so that "scratch that" can undo it. */
export interface Effects {
  added: { entry: Entry; shelf: Shelf }[];
  endings: Ending[];
}

/** The rules in force, and how each new statement changes them. The fold moves its clock. */
export class Book {
  readonly standing = new Shelf();
  readonly sessions = new Map<string, SessionBook>();
  /** The number of the current turn, and the current time. */
  turn = 0;
  time = 0;
  effects: Effects = { added: [], endings: [] };
  /** Told of each entry that gets new words behind it, and of each that ends. */
  onEvidence?: (entry: Entry, claim: Pick<Claim, 'evidence' | 'recorded'>) => void;
  onEnd?: (entry: Entry) => void;
  private readonly endings = new Map<Entry, Ending>();
  private readonly shelves = new Map<Entry, Shelf>();

  state(claim: Claim): Entry {
    const isOwn = !isUnbacked(claim.authority);
    const rule = isOwn ? claim.rule : apart(claim.rule, claim.authority);
    const { session } = claim;
    const local = isStanding(claim.scope) || session === undefined ? undefined : this.sessionOf(session);
    const shelf = local?.shelf ?? this.standing;
    const said = (local && this.standing.sameAs(rule)) ?? shelf.sameAs(rule) ?? sameChoice(shelf, rule);
    const entry = said && canReinforce(claim, said) ? this.reinforce(said, claim, isOwn) : undefined;
    const stated = entry ?? this.open({ ...claim, rule }, shelf, said);
    if (!isOwn) return stated;
    for (const other of ['agent', 'code'] as const) this.endOne(shelf.inSlotOf(apart(rule, other)), 'replaced', stated);
    if (claim.addsOnly) return stated;
    const own = session === undefined ? undefined : this.sessions.get(session);
    for (const reached of local || !own ? [shelf] : [shelf, own.shelf]) this.overrule(reached, stated, claim);
    if (local && claim.authority !== 'inferred')
      local.waivers.push({
        stance: rule,
        act: 'rule',
        scope: claim.scope,
        turn: this.turn,
        inRepository: claim.inRepository,
      });
    else if (own && !local)
      own.waivers = own.waivers.filter(({ stance }) => whatIsLeft(rule, stance, 'permit') === rule);
    return stated;
  }

  /** A revocation ends rules for good. A permission sets them aside for its turn or its session. */
  lift(stance: Stance, scope: Scope, { session, inRepository }: Turn): void {
    if (!isStanding(scope)) {
      this.sessionOf(session).waivers.push({ stance, act: 'permit', scope, turn: this.turn, inRepository });
      return;
    }
    for (const shelf of [this.standing, this.sessions.get(session)?.shelf]) {
      for (const entry of shelf?.touchedBy(stance) ?? []) {
        if (!inRepository || entry.inRepository) this.narrowTo(entry, whatIsLeft(entry.rule, stance, 'revoke'));
      }
    }
  }

  undo({ added, endings }: Effects, { inRepository }: Turn): void {
    if (inRepository && !added.every(({ entry }) => entry.inRepository)) return;
    for (const { entry } of added) this.endOne(entry, 'revoked');
    for (const { entry, shelf } of endings) if (!shelf.sameAs(entry.rule)) this.place(entry, shelf);
  }

  endOf(entry: Entry): RetiredAtom['ended'] | undefined {
    return this.endings.get(entry)?.ended;
  }

  isLive(entry: Entry): boolean {
    return this.shelves.get(entry)?.has(entry) ?? false;
  }

  place(entry: Entry, shelf: Shelf): void {
    this.drop(entry);
    this.endings.delete(entry);
    this.shelves.set(entry, shelf);
    shelf.add(entry);
    this.effects.added.push({ entry, shelf });
  }

  reword(entry: Entry, rule: Rule): void {
    if (rule !== entry.rule) this.shelves.get(entry)?.reword(entry, rule);
  }

  /** Takes an entry out with no trace in the history, where another stands for it. */
  drop(entry: Entry): void {
    if (this.isLive(entry)) this.shelves.get(entry)?.remove(entry);
  }

  endOne(entry: Entry | undefined, ended: RetiredAtom['ended'], by?: Entry): void {
    const shelf = entry && this.shelves.get(entry);
    if (!entry || !shelf?.has(entry) || entry === by) return;
    shelf.remove(entry);
    const ending = { entry, shelf, ended, time: this.time, by };
    this.endings.set(entry, ending);
    this.effects.endings.push(ending);
    this.onEnd?.(entry);
  }

  retired(): RetiredAtom[] {
    return [...this.endings.values()].map(({ entry, ended, time, by }) => ({
      ...atomOf(entry, this.turn),
      ended,
      endedAt: time,
      ...(by && { replacedBy: idOf(by) }),
    }));
  }

  sessionOf(session: string): SessionBook {
    const book = this.sessions.get(session) ?? { shelf: new Shelf(), waivers: [] };
    this.sessions.set(session, book);
    return book;
  }

  private open(claim: Claim, shelf: Shelf, superseded?: Entry): Entry {
    const { rule, authority, evidence, recorded, session, inRepository } = claim;
    const everywhere = claim.scope === 'personal' && authority !== 'confirmed';
    const scope = everywhere ? 'project' : claim.scope;
    const entry: Entry = {
      rule,
      scope,
      authority,
      count: 1,
      turn: this.turn,
      evidence: evidence ? [evidence] : [],
      everywhere,
      recorded,
      session,
      inRepository,
    };
    if (superseded && this.shelves.get(superseded) === shelf) this.drop(superseded);
    const rival = shelf.inSlotOf(rule);
    const isApart = isUnbacked(authority);
    const replaces = rival !== undefined && (isApart || mayEnd(claim, rival));
    if (replaces) this.endOne(rival, 'replaced', entry);
    this.place(entry, shelf);
    this.onEvidence?.(entry, claim);
    if (replaces && !isApart && isChoice(rival.rule) && isChoice(rule)) this.banOldChoice(rival.rule, claim, shelf);
    return entry;
  }

  private banOldChoice(old: Rule, claim: Claim, shelf: Shelf): void {
    const ban = banOfOldChoice(old, claim.rule);
    const isChosenElsewhere = shelf
      .touchedBy(ban)
      .some(({ rule }) => isChoice(rule) && chosenOf(rule) === chosenOf(old));
    const authority = claim.authority === 'confirmed' ? 'explicit' : claim.authority;
    this.state({ ...claim, rule: isChosenElsewhere ? withoutChecks(ban) : ban, authority, addsOnly: true });
  }

  private reinforce(entry: Entry, claim: Claim, isOwn: boolean): Entry {
    if (!isOwn && entry.authority !== claim.authority) return entry;
    if (claim.evidence) addEvidence(entry, claim.evidence);
    else entry.count++;
    entry.turn = this.turn;
    entry.recorded = claim.recorded ?? entry.recorded;
    entry.inRepository &&= claim.inRepository;
    this.onEvidence?.(entry, claim);
    if (isStanding(entry.scope) && !isStanding(claim.scope)) return entry;
    if (entry.scope === 'turn') entry.scope = claim.scope;
    entry.everywhere ||= claim.scope === 'personal' && entry.scope !== 'personal';
    // Weaker words add to the count, and change neither the wording nor the checks.
    if (outranks(entry.authority, claim.authority)) return entry;
    entry.authority = claim.authority;
    this.reword(entry, mergeRules(entry.rule, claim.rule));
    return entry;
  }

  /** Ends or narrows the earlier rules that a new one contradicts. */
  private overrule(shelf: Shelf, stated: Entry, claim: Claim): void {
    const { rule } = claim;
    for (const entry of [shelf.oppositeOf(rule), shelf.inSlotOf(rule)]) {
      if (entry && mayEnd(claim, entry)) this.endOne(entry, 'replaced', stated);
    }
    for (const entry of shelf.touchedBy(rule)) {
      if (entry === stated || !mayEnd(claim, entry) || isSameBreath(entry, claim)) continue;
      this.narrowTo(entry, bansChoice(rule, entry.rule) ? undefined : whatIsLeft(entry.rule, rule, 'rule'), stated);
    }
  }

  private narrowTo(entry: Entry, left: Rule | undefined, by?: Entry): void {
    const shelf = this.shelves.get(entry);
    if (left === entry.rule || !shelf) return;
    this.endOne(entry, by ? 'replaced' : 'revoked', by);
    if (!left || shelf.sameAs(left)) return;
    const rest = { ...entry, rule: left };
    this.place(rest, shelf);
    for (const evidence of rest.evidence) this.onEvidence?.(rest, { evidence });
    this.onEvidence?.(rest, { recorded: rest.recorded });
  }
}

function sameChoice(shelf: Shelf, rule: Rule): Entry | undefined {
  const held = isChoice(rule) ? shelf.inSlotOf(rule) : undefined;
  return held && chosenOf(held.rule) === chosenOf(rule) ? held : undefined;
}
