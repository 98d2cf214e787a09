import { findTechnology } from '../drift/tables/technologies.ts';
import type { RuleMention } from './mention.ts';
import { toValue } from './parse.ts';
import { directivesIn, keyOf, NO_STANCE, ruleFromDirective } from './rules.ts';
import { subjectOf } from './subject.ts';
import { needsContext } from './wording.ts';
import { containing, startingWith } from './words.ts';

const MAX_QUESTION = 140;
const MAX_ANSWER = 100;
/** Hosts mark the option that the agent favours. */
const MARK = / ?\(recommended\)/i;
const BARE = /^\W*(?:option\s*)?(?:\d+|[a-e])\W*$/i;
const ASSENT = containing('proposed suggested recommended as_written as_is looks sounds continue proceed');
const NO_CHOICE = startingWith("yes no ok okay sure proceed continue skip other whatever you_decide up_to_you i_don't");

/** An answer to the agent's question. A technology is a standing choice; any other answer binds its session. */
export function mineAnswer(question: string, text: string): RuleMention[] {
  const answer = text.replace(MARK, '').trim();
  if (answer.length > MAX_ANSWER || /[\n?]/.test(answer) || BARE.test(answer) || NO_CHOICE.test(answer)) return [];
  const said = { act: 'rule', start: 0, end: text.length, quote: text, authority: 'explicit' } as const;
  const name = answer.replace(/\.$/, '');
  const [choice] =
    findTechnology(name) && /\b(?:use|using|which|pick|choose|prefer)\b/i.test(question)
      ? directivesIn(`use ${name}`)
      : [];
  const rule = choice && ruleFromDirective(choice, name);
  if (rule) return [{ ...said, scope: 'project', rule }];
  if (question.length > MAX_QUESTION || needsContext(question) || needsContext(answer) || ASSENT.test(answer))
    return [];
  const value = `${toValue(question)} ${toValue(answer)}`;
  const line = { kind: 'D', subject: subjectOf(value, []), value } as const;
  return [{ ...said, scope: 'session', rule: { ...line, ...NO_STANCE, key: keyOf(line, []), slot: `? ${question}` } }];
}
