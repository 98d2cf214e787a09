import { oneOf } from './lexicon.ts';

export const isCopula = oneOf('is, are, was, were, be, stay, stays, remain, remains');
export const isModal = oneOf('should, must, may, can, shall, gets, get, needs, need, has, have, ought');
export const isFinite =
  oneOf(`is, are, was, were, isnt, arent, wasnt, has, have, had, does, did, didnt, doesnt, will, would, wont, can, cant, should, must, may,
  stays, stay, remains, gets, goes, comes, come, takes, works, breaks, broke, keeps, owns, needs, belongs, lives, sucks, makes, causes`);
export const isSubjectPronoun = oneOf(
  'i, im, ill, ive, we, weve, you, youre, youll, they, theyre, its, thats, theres, lets, everyone, nothing, nobody',
);
export const isListener =
  oneOf(`you, u, we, claude, (the|) (agent|assistant), agents, ai, ai agents, codex, cursor, contributors, (new|all|our|your|) code, (the|your|this) (solution|fix|implementation|change|patch|pr|script), the team,
  (this|the|our) (repo|repository|project|codebase)`);
export const isPointer = oneOf('it, them, they, that, this, those, these, there, both, ones, one, его, их, tego');
export const isDeterminer = oneOf(
  'the, a, an, another, any, our, my, your, this, that, these, those, all, some, its, their',
);
export const isFolder = oneOf('folder, directory, dir, files');
export const isChoosing = oneOf('use, prefer, stick with, stick to, go with');
/** Words on how a thing is done, which leave the thing the same. */
export const isManner =
  oneOf(`directly, manually, yourself, hand, here, locally, automatically, proactively, blindly, randomly, silently, straight, around, behind, lying, first,
  too, back, etc, creeping, showing, popping, sneaking, scattered, left, bezpośrednio, ręcznie, напрямую, руками, вручную, tutaj, tu, здесь, тут`);

/** Words that open a clause and add nothing to it. */
export const OPENERS = `ok, okay, k, alright, right, yes, yeah, yep, yup, sure, nope, nah, hey, hi, oh, ah, hmm, um, ugh, well, wait, anyway, now, then, just, and, but, so, plus, however, still,
  important, critical, reminder, warning, caution, generally, ideally, honestly, first, finally, great, cool, good, fine, ale, и, а, но`;
export const isOpener = oneOf(OPENERS);

/** Verbs beyond the verb classes that may name a command. */
export const DEEDS =
  'force, force-push, squash, stash, tag, reset, revert, deploy, publish, release, ship, build, test, lint, format, typecheck, apply, upgrade, destroy, prune, stage, open';
export const isDeed = oneOf(DEEDS);

/** Verbs that report what somebody said. */
export const isReport = oneOf(
  'said, says, say, saying, told, tells, claims, claimed, suggests, suggested, recommends, recommended, argues, thinks, insists, wrote, reads, prints, according, heard, apparently',
);

/** Those whose word binds a project, so that to report it is to pass it on. */
export const isAuthority = oneOf(
  'we, team, boss, manager, lead, cto, architect, client, customer, legal, security, compliance, policy, ops, platform, dba, maintainers, devops, review, audit, guide, guidelines',
);

export const isRuleNoun = oneOf('rule, ban, policy, restriction, constraint, freeze');
