import { oneOf } from './lexicon.ts';

export const isCopula = oneOf('is, are, was, were, be, stay, stays, remain, remains, jest, są');
export const isModal = oneOf('should, must, may, can, shall, gets, get, needs, need, has, have, ought');
export const isFinite =
  oneOf(`is, are, was, were, isnt, arent, wasnt, has, have, had, does, did, didnt, doesnt, will, would, wont, can, cant, should, must, may,
  stays, stay, remains, gets, goes, comes, come, takes, works, breaks, broke, keeps, owns, needs, belongs, lives, sucks, makes, causes`);
export const isSubjectPronoun = oneOf(
  'i, im, ill, ive, id, we, weve, you, youre, youll, they, theyre, its, thats, theres, lets, everyone, everything, nothing, nobody',
);
export const isListener = oneOf(
  'you, u, we, claude, agent, agents, the agent, ai, ai agents, codex, cursor, the assistant, contributors, new code, code, all code, our code',
);
export const isPointer = oneOf(
  'it, them, they, that, this, those, these, there, that one, this one, either, both, ones, one, so, го, его, их, tego, go tam',
);
export const isDeterminer = oneOf(
  'the, a, an, any, our, my, your, this, that, these, those, all, some, all of, any of, its, their',
);

/** Words that open a clause and add nothing to it. */
export const OPENERS = `ok, okay, k, alright, right, yes, yeah, yep, yup, sure, nope, nah, hey, hi, oh, ah, hmm, um, ugh, well, wait, anyway, now, then, just, and, but, so, plus, however, still,
  important, critical, note, remember, reminder, rule, warning, caution, generally, ideally, honestly, first, next, finally, great, cool, good, fine, i, a, no i, ale, и, а, но`;
export const isOpener = oneOf(OPENERS);

/** Verbs that name a command by themselves. */
export const DEEDS =
  'commit, push, force, force-push, merge, rebase, squash, stash, tag, reset, revert, deploy, publish, release, ship, build, test, lint, format, typecheck, apply, skip, bypass, stage, open';
export const isDeed = oneOf(DEEDS);

export const isQuestionWord = oneOf(
  'what, whats, why, how, hows, which, who, whether, is, are, isnt, arent, does, did, didnt, doesnt, would, wouldnt, should, shouldnt, shall, could, can, will, was, czy, почему',
);

/** After one of these, the rest of the sentence is a thought or somebody else's words. */
export const isDistancing =
  oneOf(`maybe, perhaps, might, wonder, wondering, considering, consider, thinking, debating, tempted, suppose, supposing, imagine, hypothetically, someday, eventually, whether, would, wouldve, unsure,
  said, says, say, saying, told, tells, claims, claimed, suggests, suggested, recommends, recommended, argues, thinks, insists, wrote, reads, prints, according, heard, apparently`);

/** Verbs of the mind: "don't worry" and "we don't know" forbid nothing. */
export const isMentalVerb =
  oneOf(`know, think, forget, worry, mind, care, understand, need, hesitate, bother, remember, recall, believe, mean, like, love, feel, get, see, seem, sweat, stress, apologize, agree, really, matter, want, wanna,
  wiem, rozumiem, działa, ma, jest, mam, zapomnij, martw, widzę, mogę, знаю, понимаю, работает, забудь, вижу, могу, уверен`);
