import { list } from '../patterns.ts';

/** Verbs that open a request for a piece of work. */
export const ACTION_VERBS = list(`create, add, fix, update, implement, write, run, copy, remove, delete, rename, move,
  refactor, replace, rewrite, revert, install, generate, migrate, convert, extract, bump, upgrade, deploy, investigate,
  set up, clean up, stwórz, stworz, utwórz, utworz, dodaj, napraw, popraw, zbuduj, przygotuj, zapisz, spisz, wypisz,
  zaimplementuj, podłącz, podlacz, skopiuj, przekopiuj, uruchom, odpal, napisz, zmień, zmien, zaktualizuj, przenieś,
  przenies`);

export const POLITE_REQUESTS = list('can you, could you, would you, will you, can u, czy możesz, czy mozesz');

export const ACKNOWLEDGEMENTS = list(`yes, yeah, yep, yup, ok, okay, sure, great, good, nice, cool, perfect, awesome,
  excellent, alright, thanks, thank you, looks good, looks great, sounds good, lgtm, got it, agreed, tak, dobra, dobrze,
  super, dzięki, dzieki, да, хорошо, отлично, спасибо`);

/** Words that may come before the real start of a line. */
export const OPENERS = [
  ...ACKNOWLEDGEMENTS,
  ...list(
    'no, oh, and, but, so, now, then, also, just, please, pls, btw, first, next, finally, actually, go ahead and',
  ),
];

export const QUESTION_WORDS = list(`how, what, why, which, where, who, is, are, was, does, do we, did, should, shall,
  can we, czy, jak, dlaczego, co`);

export const NEGATIONS = list(`nie, bez, not, never, no, no longer, don't, won't, shouldn't, wouldn't, isn't, aren't,
  wasn't, doesn't, didn't, can't, cannot`);

/** Whole lines that answer without saying anything. */
export const BARE_REPORTS = list(`zrobione, dowiezione, gotowe, działa, dziala, done, completed, all done, well done`);

/** Labels that state a line's type outright, each written before a colon. */
export const TAGS = {
  decision: list('decision, decyzja'),
  task: list('task, todo, zadanie'),
  intent: list('intent'),
  question: list('question, pytanie'),
  why: list('why, przyczyna, powód'),
  outcome: list('outcome, validation'),
  result: list('result, wynik'),
  commitment: list('commitment, promise, obietnica'),
  assumption: list('assumption, hypothesis, założenie, hipoteza'),
  insight: list('insight, realization, key finding, odkrycie, wniosek, kluczowe'),
  argue: list('counterpoint, spór, kontrargument'),
};
