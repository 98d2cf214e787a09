const SOMEONE = '(me|us|the user|a human|a maintainer|the team)';
const CONSENT =
  '(approval|permission|consent|confirmation|sign-off|signoff|ok|okay|go-ahead|say-so|request|instruction|instructions)';
const ASKED = '(asked|told|requested|instructed|approved|directed|authorized|confirmed)';
const UNLESS = '(unless|until|till|when|if|after)';

/** Phrases that give a clause its polarity. Words are in lower case and without apostrophes. */
export const STANCE_CUES = {
  /** Before a verb, with nobody or the listener as its subject. */
  dont: `dont, do not, never, (dont|do not) (you dare|even think about|even think of|try to|attempt to|go and), lets (not|never), try not to, (refrain|abstain) from, resist the (urge|temptation) to, dont be tempted to, you (have no|dont have|do not have) permission to, you arent to, (make sure|be sure|remember|be careful|take care) (not to|to not|to never|never to),
    (under no circumstance|under no circumstances|on no account|at no point) (should you|should we|may you|must you|are you to|), (as long as|provided) (you|we) dont, you dont get to, (agreed|decided) (not to|to not|never to|we wouldnt|we wont), (id|i would) (rather|prefer|prefer it if|really rather|really prefer|really prefer it if) (not|not to|you didnt|you not|we didnt|we not|you dont|that you not|if you didnt),
    (i|) (dont|do not|never) (ever|) want (you|us|) to, (were|we are) (not|no longer|never) (going to|gonna|), we (wont|will not|will never|arent|no longer),
    (you|we) (may not|may never|cant|cannot|can not|can never|can no longer), (its|it is) (forbidden|prohibited|not ok|not okay|not allowed|never ok) to,
    youre (not|never) (allowed|permitted|supposed|) to, (i|ive|id|i would|i must) (already|) (told|asked|ask|need|want|like) you (not to|to not|never to), (theres|there is) (no|never a) reason to,
    nie, nigdy nie, nie wolno, не, никогда не, нельзя, не надо, не нужно, запрещено`,
  /** Before a verb, with any subject. */
  mustnt: `(must|should|shall|may) (not|never), mustnt, shouldnt, (is|are) (not|never) to, (is|are) (not|never) (allowed|permitted|authorised|authorized|supposed) to, (should|must) have no,
    (isnt|arent) (allowed|permitted|supposed) to, (is|are) (forbidden|prohibited|banned) (to|from), (has|have) no business`,
  /** Before a verb, as a rule only where the subject is a part of the code. */
  cannot: 'cant, cannot, can not, can never, doesnt, does not',
  stop: 'stop, quit, cut out, knock off, przestań, перестань, хватит',
  /** Before a thing or a gerund. */
  no: `no, no more, neither, zero, avoid, ban, forbid, disallow, (stay|keep) away from, (steer|stay|keep) clear of, i (dont|wont|do not) (allow|accept|tolerate), enough (with|of), lay off, hold off (on|),
        (i|) (dont|do not|never) (ever|) want (to see|), (stop|cool) it with, (quit|stop) with, say no to, i (hate|cant stand|despise), (im|i am) (sick|tired) of, (were|we are) (banning|avoiding),
    there (should|must|can) (be no|not be|never be), there (shouldnt|cant) be, theres to be no, (as long as|provided) (its not|it isnt|it is not), (forbids|prohibits|bans|disallows), (has|have) (banned|vetoed|ruled out), (doesnt|does not|wont) (want|allow|accept),
    żadnych, żadnego, bez, unikaj, zakaz, никаких, никакого, без, избегай`,
  /** A ban only before a technology: "drop axios", but not "drop the column". */
  drop: `drop, dropping, dropped, scrap, ditch, ditching, ditched, (get|getting|got) rid of, (phase|phasing|rip|ripping) out, done with, retire, retiring,
    (move|moving|moved|migrate|migrating|migrated|switch|switching|switched) (away from|off|off of), (decided|voted) against, ruled out, ripped out, (we|i|weve|ive) (banned|removed), rejected, stopped using`,
  /** The same, for the task at hand. */
  needless: 'no need for, (we|you) (dont|do not) need',
  handsOff: '(keep your|keep|) hands off (of|), (stay|keep) out of',
  ask: `(ask|confirm|check in) (${SOMEONE.slice(1, -1)}|) (first|) before, (check|check in|confirm|talk|clear it) (with|to) ${SOMEONE} (first|) before,
    (ask|ask for|get|wait for|obtain|seek|request|require) (my|explicit|user|) ${CONSENT} (first|) before, run it (by|past) me before, (ping|consult|tell) ${SOMEONE} before`,

  /** After the thing. */
  banned: `banned, forbidden, prohibited, disallowed, verboten, outlawed, vetoed, blacklisted, (not|never|isnt|arent|no longer) (allowed|permitted|welcome|an option|acceptable|ok|okay|fine|approved), unacceptable, (will get|will be|get|gets) rejected, (doesnt|dont|does not|do not) belong, (stays|stay) out,
    a (no|no-go|no go|no-no|hard no|big no|dealbreaker|non-starter), hard (no|pass), (has|have) no place, off the table, (not|isnt) for you, out of the question, (has|have|needs) to go, (needs|need|requires|require) (my|explicit|user|an|) ${CONSENT} (from me|),
    (needs|need) a yes from me, (go|goes) through me, not something we (use|do|want),
    (jest|są|) (zakazany|zakazane|zabronione|zabroniony), запрещен, запрещён, запрещены, под запретом`,
  protected: `off limits, off-limits, read-only, read only, readonly, frozen, untouchable, sacred, out of bounds, a (no-go|no-touch) (area|zone), hands-off, immutable, append only, append-only, (not|isnt|arent) yours, locked down`,
  obsolete: `deprecated, end of life, end-of-life, eol, unmaintained, obsolete, dead, abandoned, old, out, gone, unsafe, insecure, dangerous, overkill, bloated, evil,
    too (heavy|slow|big), a footgun, a security (risk|hole), the old way`,
  alone:
    'alone, (exactly|just|) (as is|as-is|as it is|as they are|how it is|the way it is), untouched, unchanged, unmodified, intact',
  mine: 'myself, ourselves, (up|) to me, my job, not your job, mine, for me to (run|do)',
  fine: `fine, ok, okay, allowed, permitted, acceptable, alright, fair game, welcome, unbanned, unfrozen, unlocked, editable, back on the table, approved,
    (no longer|not|isnt|arent) (banned|forbidden|off limits|off-limits|frozen|read-only|read only)`,
  exempt: '(the|an|the only|the one) exception, (the|) exceptions, exempt, exempted, excepted, excluded',
  /** Before the only place where the rule just said holds. */
  meant: '(only|just) (meant|applies|goes|apply), applies only',

  may: `(you|u|we) (can|may) (now|also|still|), feel free to, (youre|you are) (now|) (allowed|free|welcome|cleared) to, go ahead (and|with), (its|it is) (now|) (fine|ok|okay|alright) to,
    (ok|okay|fine) to, i (dont|do not) mind (if you|you|), (im|i am|were) (fine|ok|okay|good) with, no (problem|objection|issue) (with|to), you have (my|) permission to, allow, możesz, można, можно, можешь`,
  retract: `(forget|ignore|disregard|scratch|scrap) what i (said|told you) (earlier|before|) (about|regarding|on), (lift|lifting|lifted|drop|dropping|remove|removing|forget|ignore|scrap) (the|my|that) (ban|rule|restriction) (on|about|against),
    (changed|change) my mind (about|on), i was wrong about, (i|) take back what i said about, (dont|do not) care about, unban, unfreeze, (never mind|nevermind|nvm) (about|on|what i said about)`,
  undo: `(ignore|forget|disregard) (my|the|that) (last|previous) (message|rule|instruction), (scratch|strike|disregard) that, (i|) take that back, just kidding, jk, (forget|ignore|scrap|drop) (that rule|what i just said|what i said|everything i said|i said that)`,

  /** Gives in, without saying in a fixed way to what. */
  relent: `(changed|change of) (my mind|heart), take (it|) back, forget (that|it|about), (is|are) back, back on, open again, you win, i give up, i was wrong, too (strict|broad|harsh), lifted,
    (no longer|doesnt) (applies|apply|matters|matter|holds|stands|object), (no need|dont have|dont need) to avoid, stop avoiding, dont have a problem with, use (whatever|anything), good enough, all yours, growing on me, (given|giving) up on, (come|came) around, way to go,
    can stay, (im|i am) (sold|convinced|happy) (on|with|to), on second thought, no longer (a rule|an issue|a problem), relax, relaxing, relaxed, signed off, (green light|green-lit|greenlit), youre right, fair enough`,
  /** The same, for this once. */
  tolerate:
    'never mind, nevermind, nvm, why not, go ahead, go for it, make an exception, (youll|you will|we|well|we will) need, not a problem, no objection, dont care, (thats|that is|its|which is) (ok|okay|fine|allowed)',

  instead: 'instead of, rather than, in place of, as opposed to, zamiast, вместо, a nie, а не',
  replaces: 'replaces, supersedes, is replacing, has replaced',
  only: 'only, exclusively, tylko, только',
} as const;

/** Phrases that say how long or how firmly words bind. They are taken out of the clause. */
export const ASIDE_CUES = {
  turn: `yet, just yet, this time, (just|) this once, just once, for once, right now, for the moment, as a one-off, one-off, one time, this one time, just here, (for|on) this one`,
  session: `while (you|youre|u|ur), for now, today, tonight, (for|in|during) this (session|script|task|pr|change|branch|ticket|refactor|fix|feature|conversation|chat|round), for the time being, na razie, пока`,
  project: `from now on, from here on (out|), going forward, moving forward, in (the|) future, ever, ever again, again, anymore, any more, any longer, always, at all times, as a rule, for good, permanently, after all,
    (in|into|to|for|on|across|throughout) (this|the|our|my) (whole|entire|) (repo|repository|project|codebase|code base|monorepo), (in|for|on|to) this (app|tool|cli|crate|service|package|library|box|machine),
    od teraz, w tym (projekcie|repo), в этом (проекте|репо), zawsze, więcej, всегда, больше`,
  personal: '(in|for|across|on) (all|any|every) (of|) (my|our|) (project|projects|repo|repos|repositories)',
  /** The ban holds until the person says otherwise, which a later permission does. */
  asked: `unless i, without me, unless you (ask|check with), without (first|) (asking|checking with|consulting|telling|checking|confirming with|talking to) (${SOMEONE.slice(1, -1)}|) (first|), without (my|explicit|prior|user|the users|an explicit|explicit user|) ${CONSENT},
    without being (explicitly|) ${ASKED}, ${UNLESS} (explicitly|specifically|otherwise|) ${ASKED},
    ${UNLESS} i (explicitly|specifically|) (ask|say|tell|request|approve|confirm|ok|give), ${UNLESS} (the|) user (explicitly|) (asks|asked|says|requests|approves|confirms|instructs)`,
  /** The rule leaves room for judgement. */
  soft: `(where|when|whenever|wherever|if|as much as|as far as) (possible|practical|feasible|you can), if you can (help|avoid) it, sparingly, too (much|many), (when|if) in doubt,
    unless (its|it is|) (absolutely|strictly|really|truly|) (necessary|needed|required|unavoidable|justified), unless you (really|absolutely|) (have to|must|need to)`,
  /** Emphasis and courtesy. */
  filler: `please, (ending|that end) (in|with), matching, last (week|month|year|sprint), yesterday, recently, (a while|ages|long) ago, whatever happens, pretty please, whatever you do, for the love of god, for the record, on (its|their) own, by itself, for you, for the last time, heads up, one more thing, just so you know, i repeat, pls, plz, kindly, at all, whatsoever, period, full stop, no matter what, under any circumstances, for any reason, at all costs, obviously, of course, btw, by the way, fyi, lol, tbh, tho, though, thanks,
    absolutely, strictly, really, seriously, actually, definitely, simply, literally, also, even, either, anywhere, everywhere, altogether, completely, entirely, totally, perfectly, proszę, пожалуйста`,
} as const;

/** Phrases that join the parts of a clause. */
export const LINK_CUES = {
  in: 'in, inside (of|), within, under, underneath, across, throughout, w, в',
  outside: 'outside (of|), (anywhere|everywhere) (but|except) in, poza, вне',
  except:
    'except (for|), other than, apart from, aside from, besides, excluding, with the exception of, save for, unless (its|it is|theyre|youre|you pass|you add|you use|run), oprócz, кроме',
  to: 'to, into, onto, na, на',
  on: 'on, against, at',
  from: 'from',
  with: 'with, using, via, through, thru, by',
  without: 'without, with no',
  for: 'for, dla, для',
  as: 'as',
  like: 'like, such as, including, e.g, eg, i.e, especially',
  /** What follows is a motive, and does not narrow the rule. */
  because:
    'because, cause, cuz, coz, bc, even (if|though|when), in (favor|favour) of, since, so, hence, thus, therefore, (which|that) means, meaning, so that, otherwise, or else, as (it|they|we|this|that), (just|in order) to, just for (one|a), bo, ponieważ, потому что',
  if: 'if, when, whenever, while, until, till, unless, before, after, once, where, in case, as long as, so far, jeśli, если',
  and: 'and, &, plus, oraz, и',
  or: 'or, nor, and/or, ani, lub, albo, или, ни',
} as const;

export type Cue = keyof typeof STANCE_CUES | keyof typeof ASIDE_CUES | keyof typeof LINK_CUES;

/** Slips and shorthand in cue words. */
export const SPELLINGS: Record<string, string> = {
  dont: 'dnt, donot, dotn, dnot, odnt, donnt, dontt, doont',
  never: 'nevr, nver, neva, nevre, neer, nerver, nevar, nevver',
  instead: 'insted, intead, instaed, isntead, istead, insead, inplace',
  avoid: 'aviod, avod, avoud',
  use: 'ues, uze, usee',
  using: 'useing, usign, usin',
  touch: 'tuch, toch, touhc',
  should: 'shoud, shuld, shoudl, sould',
  shouldnt: 'shoudnt, shouldt, shoudlnt',
  except: 'exept, excpet, execpt',
  commit: 'comit, committ, commmit',
  dependencies: 'dependancies, dependecies, depedencies',
  without: 'w/o, witout, wihtout',
  with: 'w/',
  please: 'pleas, plese, pelase',
  you: 'ya',
  main: 'maina, мейн',
  master: 'mastera, мастер',
};
