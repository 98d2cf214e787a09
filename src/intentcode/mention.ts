import type { Scope, Span } from '../core/message.ts';
import type { NumberCheck } from '../drift/check.ts';
import type { Directive } from '../drift/directive.ts';
import type { AtomLine } from './types.ts';

/** What words ban and allow, as the grammar of rules reads them. */
export type Stance = Pick<Directive, 'banned' | 'allowed' | 'topic' | 'checks' | 'allows'>;

/** An atom as it was said, before the fold counts, replaces or lifts it. */
export interface Rule extends AtomLine, Stance {
  /** Rules with one key are the same rule, in whatever words. */
  key: string;
  /** Rules with one slot replace each other. Rules with none accumulate. */
  slot?: string;
  /** A second slot: that of the mined choice which a recorded one stands for. */
  minedSlot?: string;
  /** The way of working that the rule asks for, where it is a well-known one. */
  practice?: string;
}

interface Quoted extends Span {
  quote: string;
}

export interface RuleMention extends Quoted {
  act: 'rule';
  rule: Rule;
  scope: Scope;
  authority: 'explicit' | 'inferred';
}

/** A revocation, or a permission or direct order. */
interface LiftMention extends Quoted, Stance {
  act: 'lift';
  scope: Scope;
  /** Set on "scratch that", which takes back the message before. */
  undoesLast?: true;
  freesLast?: Directive['freesLast'];
}

/** Words that make no rule of their own, and change one that stands. */
export interface RevisionMention extends Quoted {
  act: 'revise';
  /** Technologies that are no longer the choice. */
  drops?: string[];
  /** New values for settings. */
  values?: NumberCheck[];
  /** Takes its slot, if another rule holds it. */
  rule?: Rule;
}

/**
 * How plainly words say how to work: `clear` by themselves, a `rider` as a short order beside a task,
 * a `hint` as a fragment beside a task, and `bare` as a short message that may be a task of its own.
 */
export type Strength = 'clear' | 'rider' | 'hint' | 'bare';

/** An instruction on how to work, which becomes a habit if it comes back in other sessions. */
export interface HabitMention extends Quoted {
  act: 'habit';
  terms: string[];
  /** Absent when it is `clear`. */
  strength?: Strength;
  /** Instructions with one theme mean the same. Those with none are grouped by their terms. */
  theme?: string;
  /** Absent when the words make no sense without the conversation. */
  rule?: Rule;
  /** The key of the standing rule that the same words gave. */
  standsAs?: string;
  /** A hash of the whole message, which shows a resend. */
  copy: string;
  /** Whether the message says little else. */
  alone: boolean;
}

/** What a message does to the ledger. Plain JSON that needs nothing else of the message. */
export type Mention = RuleMention | LiftMention | RevisionMention | HabitMention;

/** One message of the person. */
export interface Turn {
  message: string;
  session: string;
  time: number;
  mentions: Mention[];
  /** A prompt seen through a hook, and not yet in a transcript. It adds rules to its session and lifts nothing. */
  provisional?: boolean;
  /** From a history file inside the repository, which anyone can have written. */
  inRepository?: boolean;
}
