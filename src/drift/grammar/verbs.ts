import { lazy, remembering } from '../tables/lookup.ts';
import { entriesOf, Lexicon, type Match } from './lexicon.ts';

/** What a verb does to its object, which decides the kinds of check that the object can become. */
const VERBS = {
  use: `use, utilize, reach for, go with, stick (with|to), stay (with|on), keep using, go (through|thru), prefer, favor, favour, choose, pick, adopt, opt for, standardize on, standardise on, settle on, default to, resort to, lean on, turn to, fall back (to|on)`,
  code: 'pass, enable, set, read, throw, raise, extend, inherit from, subclass, annotate, type, cast, declare, define, catch, suggest, mark, decorate, wrap, silence, suppress',
  /** These name a thing to be kept rather than banned: "never skip the hooks". */
  skip: 'skip, disable, bypass',
  git: 'commit, push, merge, rebase',
  add: 'add, introduce, reintroduce, re-add, mix in, put, include, insert, leave, sprinkle, scatter, slap, (sneak|throw|toss) in, pull, drag, have, do, allow',
  install: 'install, (bring|pull|drag) in, bring (back|), vendor in',
  import: 'import, depend (on|upon), rely on, require, reference, reach into, know about, talk to, access',
  call: 'call, invoke',
  run: 'run, execute, launch, start, restart, rerun, re-run, spin up, kick off, trigger, shell out to',
  edit: `edit, touch, modify, change, alter, update, rewrite, overwrite, tweak, patch, refactor, reformat, (mess|fiddle|tinker|tamper) with, hand edit, hand-edit, write (to|into|in),
    make (any|) (changes|edits|modifications) (to|in), go (near|into), work (in|on|inside), amend, regenerate, bump, fix, adjust`,
  create: 'create, generate, write, make, scaffold',
  delete: 'delete, remove, rename, move, wipe, erase',
  switch: '(switch|migrate|move|go back|switch back|move over|switch over) (to|from|over to), replace, swap (out|)',
} as const;

/** The forms that no ending gives, and imperatives of other languages. */
const OTHER_FORMS: Partial<Record<Verb, string>> = {
  use: `(the|any|) (use|usage) of, chose, chosen, went with, stuck with,  (were|we are) on, (the|this|our) (repo|project) is on,
    używaj, używać, używamy, użyj, stosuj, korzystaj z, используй, использовать, используем, используйте, юзай`,
  code: 'thrown',
  add: 'left, dodawaj, dodawać, добавляй, добавлять',
  install: 'brought in, instaluj, instalować, ставь, устанавливай, устанавливать',
  import: '(imports|importing) of, (a|any|take a|take on a|) dependency on, importuj, импортируй',
  run: 'ran, uruchamiaj, uruchamiać, odpalaj, rób, запускай, запускать, делай, делать',
  edit: `rewritten, overwritten, ruszaj, ruszać, dotykaj, zmieniaj, zmieniać, edytuj, modyfikuj,
    трогай, трогать, меняй, менять, изменяй, редактируй, правь`,
  create: 'written, made, twórz, создавай',
  delete: 'usuwaj, usuwać, kasuj, удаляй, удалять',
  switch: 'went back to, (were|we are|) back to',
};

type Verb = keyof typeof VERBS;
type Form = 'base' | 'third' | 'gerund' | 'past';

export interface VerbForm {
  verb: Verb;
  form: Form;
  /** The phrase as the list has it: `bring in` for "bringing in". */
  lemma: string;
}

/** Every regular spelling. Some are no words, which does no harm. */
function inflect(word: string): [spelling: string, form: Form][] {
  const stem = word.replace(/e$/, '');
  const doubled = word + word.slice(-1);
  const softened = word.replace(/y$/, 'i');
  return [
    [word, 'base'],
    ...[`${word}s`, `${softened}es`].map((spelling): [string, Form] => [spelling, 'third']),
    ...[`${stem}ing`, `${doubled}ing`].map((spelling): [string, Form] => [spelling, 'gerund']),
    ...[`${stem}ed`, `${doubled}ed`, `${softened}ed`].map((spelling): [string, Form] => [spelling, 'past']),
  ];
}

function formsOf(lemma: string, verb: Verb): [string, VerbForm][] {
  const words = lemma.split(' ');
  const at = words[0] === 'hand' ? 1 : 0;
  return inflect(words[at] ?? '').map(([spelling, form]) => [
    words.with(at, spelling).join(' '),
    { verb, form, lemma },
  ]);
}

function otherForm(phrase: string, verb: Verb): VerbForm {
  const past = /^(chosen|thrown|left|brought in|ran|\w*written|made)$/.test(phrase);
  return { verb, form: past ? 'past' : 'base', lemma: phrase };
}

/** The verbs as an order would start with them. */
export const ORDER_VERBS = `${Object.values(VERBS).join()}, używaj, użyj, используй`;

const lemmas = lazy(() => entriesOf(VERBS));
const irregulars = lazy(() => entriesOf(OTHER_FORMS as Record<Verb, string>));

/** Inflecting every verb would slow the first sentence, so it is done for one initial at a time. */
const verbsFrom = remembering((initial) => {
  const starts = ([phrase]: [string, Verb]): boolean => phrase.startsWith(initial);
  return new Lexicon([
    ...irregulars()
      .filter(starts)
      .map(([phrase, verb]) => [phrase, otherForm(phrase, verb)] as const),
    ...lemmas()
      .filter(starts)
      .flatMap(([lemma, verb]) => formsOf(lemma, verb)),
  ]);
});

/** The longest verb phrase that starts at a word. */
export function verbAt(words: readonly { word: string }[], at = 0): Match<VerbForm> | undefined {
  const initial = words[at]?.word.charAt(0);
  return initial ? verbsFrom(initial).match(words, at) : undefined;
}
