import { narrow } from '../drift/lift.ts';
import { splitChoice } from './choice.ts';
import type { Rule, Stance } from './mention.ts';
import { banFromStance, isLimited, keyOf, ruleFromLine, stanceOf } from './rules.ts';
import { isGeneralSubject } from './subject.ts';
import { canonical } from './technology-choice.ts';

export function isChoice(rule: Rule): boolean {
  return rule.kind === 'D' && /^(?:\w+ )?D /.test(rule.slot ?? '');
}

export function chosenOf(rule: Rule): string {
  return canonical(splitChoice(rule.value).chosen);
}

/** The ban that a changed choice leaves behind, so that code going back to the old one is caught. */
export function banOfOldChoice(old: Rule, next: Rule): Rule {
  const ban = ruleFromLine({ kind: 'X', subject: next.subject, value: splitChoice(old.value).chosen });
  // Where the new choice bans the old one itself, its check is enough, and one change gets one finding.
  const isCovered = next.checks.length > 0 && next.banned.some((name) => canonical(name) === chosenOf(old));
  return isCovered ? withoutChecks(ban) : ban;
}

export function withoutChecks(rule: Rule): Rule {
  return { ...rule, checks: [], key: `${rule.kind} ${rule.subject} ${rule.value}`.toLowerCase() };
}

/** A rule said again gains any new checks, and a choice keeps everything that it was chosen over. */
export function mergeRules(old: Rule, next: Rule): Rule {
  if (old.key === next.key && !isChoice(old) && old.checks.length === next.checks.length) return old;
  const checks = [...new Map([...old.checks, ...next.checks].map((check) => [keyOf(old, [check]), check])).values()];
  const isNew = (name: string): boolean => !old.banned.some((held) => canonical(held) === canonical(name));
  const added = isChoice(old) ? next.banned.filter(isNew) : [];
  if (added.length === 0) return checks.length === old.checks.length ? old : { ...old, checks };
  const banned = [...old.banned, ...added];
  return { ...old, value: choiceValue(old, banned), banned, checks };
}

function choiceValue(choice: Rule, banned: string[]): string {
  return [splitChoice(choice.value).chosen, banned.join(', ')].filter(Boolean).join('>');
}

/** Whether a ban rules out what an earlier choice chose. */
export function bansChoice(ban: Rule, choice: Rule): boolean {
  if (!isChoice(choice) || ban.checks.some(isLimited)) return false;
  const isWide = isGeneralSubject(ban.subject) || (ban.topic !== undefined && ban.checks.length > 0);
  if (ban.subject !== choice.subject && !isWide) return false;
  return ban.banned.some((name) => canonical(name) === chosenOf(choice));
}

/** What is left of a rule after later words allow something: the rule itself, a narrower one, or nothing. */
export function whatIsLeft(rule: Rule, later: Stance | Rule, act: 'rule' | 'revoke' | 'permit'): Rule | undefined {
  if (later.allowed.length === 0 && act === 'rule') return rule;
  const choice = 'kind' in later && isChoice(later) ? later : undefined;
  if (choice && rule.kind === 'X' && rule.subject === choice.subject && canonical(rule.value) === chosenOf(choice)) {
    return undefined;
  }
  const left = narrow(rule, { start: 0, end: 0, act, ...stanceOf(later) });
  if (left === rule) return rule;
  const stance = { banned: [], checks: [], ...left, allowed: rule.allowed };
  // Redis for the queue says nothing of the cache's choice, but a check cannot tell the two uses apart.
  if (choice && choice.subject !== rule.subject && !isGeneralSubject(rule.subject)) {
    return { ...(isChoice(rule) ? rule : withoutChecks(rule)), checks: stance.checks };
  }
  const losesNames = stance.banned.length < rule.banned.length;
  if (isChoice(rule) && losesNames) return { ...rule, ...stance, value: choiceValue(rule, stance.banned) };
  if (!left) return undefined;
  if (losesNames) return banFromStance(stance);
  const [, words = rule.value, held] = /^(.*) \(allowed: (.*)\)$/.exec(rule.value) ?? [];
  const names = later.allowed.map((name) => name.replace(/^(?:add|use|install|run) /, ''));
  const value = `${words} (allowed: ${[...new Set([...(held?.split(', ') ?? []), ...names])].join(', ')})`;
  return { ...rule, ...stance, value, key: isChoice(rule) ? rule.key : keyOf({ ...rule, value }, stance.checks) };
}
