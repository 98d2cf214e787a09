import type { Scope } from '../core/message.ts';
import { isStanding } from './duration.ts';
import { addEvidence, atomOf, type Entry, idOf, outranks } from './entry.ts';
import {
  banOfOldChoice,
  bansChoice,
  chosenOf,
  isChoice,
  mergeChoices,
  whatIsLeft,
  withoutChecks,
} from './evolution.ts';
import type { Rule, Stance } from './mention.ts';
import { oppositeKey } from './rules.ts';
import { Shelf } from './shelf.ts';
import type { Authority, Evidence, RetiredAtom } from './types.ts';

/** Someone states a rule. */
export interface Claim {
  rule: Rule;
  scope: Scope;
  authority: Authority;
  session?: string;
  evidence?: Evidence;
  recorded?: string;
  /** Set for words that may add a rule and end none of the person's. */
  addsOnly?: boolean;
}

/** Words that set standing rules aside for a turn or a session. */
export interface Waiver {
  stance: Stance | Rule;
  act: 'rule' | 'permit';
  scope: Scope;
  turn: number;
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
    const isOwn = claim.authority !== 'agent' && claim.authority !== 'code';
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
    if (local) local.waivers.push({ stance: rule, act: 'rule', scope: claim.scope, turn: this.turn });
    else if (own) own.waivers = own.waivers.filter(({ stance }) => whatIsLeft(rule, stance, 'permit') === rule);
    return stated;
  }

  /** A revocation ends rules for good. A permission sets them aside for its turn or its session. */
  lift(stance: Stance, scope: Scope, session: string): void {
    if (!isStanding(scope)) {
      this.sessionOf(session).waivers.push({ stance, act: 'permit', scope, turn: this.turn });
      return;
    }
    for (const shelf of [this.standing, this.sessions.get(session)?.shelf]) {
      for (const entry of shelf?.touchedBy(stance) ?? [])
        this.narrowTo(entry, whatIsLeft(entry.rule, stance, 'revoke'));
    }
  }

  undo({ added, endings }: Effects): void {
    for (const { entry } of added) this.endOne(entry, 'revoked');
    for (const { entry, shelf } of endings) if (!shelf.sameAs(entry.rule)) this.place(entry, shelf);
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
    const { rule, authority, evidence, recorded } = claim;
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
    };
    if (superseded && this.shelves.get(superseded) === shelf) this.drop(superseded);
    const rival = shelf.inSlotOf(rule);
    const isApart = authority === 'agent' || authority === 'code';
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
    this.onEvidence?.(entry, claim);
    if (isStanding(entry.scope) && !isStanding(claim.scope)) return entry;
    if (entry.scope === 'turn') entry.scope = claim.scope;
    entry.everywhere ||= claim.scope === 'personal' && entry.scope !== 'personal';
    // Words from the repository may not add checks to a rule that has the person's authority.
    if (claim.addsOnly && outranks(entry.authority, claim.authority)) return entry;
    if (outranks(claim.authority, entry.authority)) entry.authority = claim.authority;
    const { checks } = claim.rule;
    if (entry.authority === 'confirmed' && claim.authority !== 'confirmed') return entry;
    if (isChoice(entry.rule) && isChoice(claim.rule)) this.reword(entry, mergeChoices(entry.rule, claim.rule));
    else if (entry.rule.checks.length === 0 && checks.length > 0) this.reword(entry, { ...entry.rule, checks });
    return entry;
  }

  /** Ends or narrows the earlier rules that a new one contradicts. */
  private overrule(shelf: Shelf, stated: Entry, claim: Claim): void {
    const { rule } = claim;
    const opposite = /^[+-]/.test(rule.key) ? shelf.withKey(oppositeKey(rule.key)) : undefined;
    for (const entry of [opposite, shelf.inSlotOf(rule)]) {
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

/** The agent's atoms and the code's have keys and slots of their own, so they never displace the person's. */
function apart(rule: Rule, authority: Authority): Rule {
  return { ...rule, key: `${authority} ${rule.key}`, slot: rule.slot && `${authority} ${rule.slot}` };
}

function sameChoice(shelf: Shelf, rule: Rule): Entry | undefined {
  const held = isChoice(rule) ? shelf.inSlotOf(rule) : undefined;
  return held && chosenOf(held.rule) === chosenOf(rule) ? held : undefined;
}

/** The person's words take the place of the agent's, and a session's words don't borrow a weaker standing rule. */
function canReinforce(claim: Claim, said: Entry): boolean {
  if (!outranks(claim.authority, said.authority)) return true;
  if (said.authority === 'agent' || said.authority === 'code') return false;
  return (
    isStanding(claim.scope) || !isStanding(said.scope) || said.authority === 'file' || claim.rule.checks.length === 0
  );
}

/** A guess ends only other guesses. */
function mayEnd(claim: Claim, entry: Entry): boolean {
  if (claim.addsOnly)
    return (
      claim.authority === 'file' &&
      entry.authority === 'file' &&
      claim.evidence?.file === undefined &&
      entry.evidence.every(({ file }) => file === undefined)
    );
  return claim.authority !== 'inferred' || !outranks(entry.authority, 'inferred');
}

/** The grammar has already weighed the rules of one sentence against each other. */
function isSameBreath(entry: Entry, { evidence }: Claim): boolean {
  const [latest] = entry.evidence;
  return (
    evidence !== undefined &&
    latest?.message === evidence.message &&
    latest.start < evidence.end &&
    evidence.start < latest.end
  );
}
