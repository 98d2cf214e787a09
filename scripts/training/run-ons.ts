import { pick, type Random } from '../../src/classify/learner/random.ts';
import type { SpokenExample } from './examples.ts';

const RUN_ON_SHARE = 1;

/** Parts of a run-on, and the label of the whole. A part is an example with that label, or one of the `PIECES`. */
const RECIPES = `
  outcome + task = task | outcome + task = task | chat + task = task | task + why = task | task + background = task |
  task + task = task | intent + task = task | task + outcome = task | fixIt + pasted = task | event + task = task |
  outcome + outcome = outcome | chat + outcome = outcome | gotError + pasted = outcome | event + outcome = outcome |
  event + gotError + pasted = outcome | background + outcome = outcome |
  background + intent = intent | intent + why = intent | intent + intent = intent | chat + intent = intent |
  background + question = question | chat + question = question | assumption + isIt = question |
  background + isIt = question | event + question = question | argue + question = question |
  background + background = none | logPrefix + pasted = none | logPrefix + background = none | chat + chat = none |
  decision.project + why = decision.project | chat + decision.project = decision.project |
  task + decision.session = decision.session | chat + decision.session = decision.session`;

const PIECES: Record<string, string> = {
  chat: `ok that makes sense | yeah i agree with that | thanks | good point | sorry, one more | i see | that's great |
    fair enough | you're right | no worries | ok i had a look | hmm ok | yes exactly | cool | not quite | just so it's clear`,
  event: `when i open the page | when I click on a row | when the user signs in | if i select two of them |
    when i try to save | after I close the dialog | when adding a new item | when it finishes loading |
    if there is nothing in the list | When I go back to the first screen | while it is running | once the file is picked`,
  gotError: `i get this error: | I'm getting this: | now it says | it fails with | there's an error: | I am seeing this error |
    got this back: | it throws | same error again: | now I have this error in the console: | still getting | the log shows:`,
  fixIt: `fix this: | please fix this error: | look into this one | can you sort this out: | resolve this warning: | debug`,
  isIt: `right? | correct? | isn't it? | no? | is that right? | or not? | yes? | or am i wrong?`,
  logPrefix: `2025-04-11T10:22:31.004Z | 14:02:55 | [warn] | app:build: | worker-1 \t | src/app.ts:12:4 - error: | Warning: |
    hint: | # | // | 31 + | main.js:88 | Error: | > | E104\t`,
};

const JOINTS = [', ', ', ', ', ', ' - ', ' ', ', and ', '.. ', ', so ', ', but ', ' -- '];
const LONGEST_PART = 110;
const LOOKS_PASTED = /error|cannot|failed|undefined|not found|invalid|unable|exception/i;

const split = (text: string): string[] => text.trim().split(/[ \n]*\|[ \n]*/);

/** Joins examples into the longer lines that people type, where the label of the whole is certain. */
export function runOns(examples: SpokenExample[], random: Random): SpokenExample[] {
  const parts = partsOf(examples);
  const recipes = split(RECIPES).map((recipe) => recipe.split(/ [+=] /));
  return Array.from({ length: examples.length * RUN_ON_SHARE }, () => {
    const recipe = pick(recipes, random);
    const text = recipe
      .slice(0, -1)
      .map((name) => pick(parts.get(name) ?? [], random))
      .reduce((whole, part) => whole.replace(/[.!]$/, '') + jointAfter(whole, random) + part);
    return { text, label: recipe.at(-1) ?? 'none', role: 'user' };
  });
}

function jointAfter(text: string, random: Random): string {
  if (/^(?:when|if|after|while|once) [^,]*$/i.test(text)) return pick([', ', ' '], random);
  return /[\p{L}.!]$/u.test(text) ? pick(JOINTS, random) : ' ';
}

function partsOf(examples: SpokenExample[]): Map<string, string[]> {
  const parts = new Map(Object.entries(PIECES).map(([name, pieces]) => [name, split(pieces)]));
  for (const { text, label, role } of examples) {
    if (role !== 'user' || text.length > LONGEST_PART || !/^[ -~]+$/.test(text)) continue;
    const name = label === 'none' ? sortOfNone(text) : label;
    if (!parts.has(name)) parts.set(name, []);
    parts.get(name)?.push(text);
  }
  return parts;
}

function sortOfNone(text: string): string {
  if (LOOKS_PASTED.test(text)) return 'pasted';
  return /^(?:[\w',]+ ){5,}[\w']+\.?$/.test(text) ? 'background' : 'other';
}
