/**
 * English words and phrases that shape a sentence, by class. `_` joins the words of a phrase. A phrase is found a word
 * at a time, so one of three words needs its first two listed as well.
 */
export const GRAMMAR = {
  opener: `ok okay k kk so well hmm hm hmmm um uh oh ah hey hi hello btw fyi anyway anyways alright also actually
    basically honestly lastly finally next_up first_off ps note obs wait sorry oops ugh lol plus additionally oh_and
    hmmmm ahh ohh ooh huh haha whoops meanwhile furthermore moreover secondly firstly alternatively nit apologies`,
  agreement: `yes yeah yep yup yea ya sure agreed agree exactly indeed thanks thank_you thx ty cheers lgtm
    sounds_good makes_sense got_it fair understood gotcha`,
  refusal: 'nope nah',
  filler: 'just really simply quickly very quite pretty totally definitely kinda kind_of sort_of even literally',
  please: 'please kindly go_ahead go_ahead_and feel_free feel_free_to',
  request: `can_you could_you would_you will_you you_to help_me try_to try_and time_to be_sure be_sure_to consider mind
    you_can you_need you_need_to your_task your_job`,
  canWe: 'can_we could_we',
  mayI: `can_i could_i should_i should_we shall_we shall_i do_we do_i do_you did_you did_we are_we are_you have_you am_i
    can_it does_it is_it is_there are_there does_this is_this is_that does_that would_it should_it will_it do_they`,
  lets: 'lets let_us',
  letMe: 'let_me',
  tellMe: `tell_me explain show_me remind_me describe clarify walk_me thoughts any_idea any_ideas question curious
    wonder wondering any_thoughts any_reason any_chance how_come opinion`,
  ensure: 'make_sure ensure',
  remember: 'remember keep_in keep_in_mind bear_in bear_in_mind note_that reminder',
  i: 'i',
  we: 'we',
  you: 'you',
  it: 'it they he she everything something nothing anything',
  that: 'this that these those',
  there: 'there here',
  object: 'me us them him yourself myself itself',
  article: 'the a an my our your its their his her some another other both several few',
  every: 'all every each any everywhere anywhere whenever everyone whole entire',
  no: 'no none zero nobody neither nor',
  not: 'not',
  doNot: 'do_not no_need no_more',
  never: 'never under_no',
  always: 'always by_default every_time each_time at_all at_all_times consistently ever regularly throughout',
  doesNot: 'does_not did_not is_not are_not was_not were_not has_not have_not no_longer',
  cannot: 'can_not could_not will_not would_not unable not_able',
  should: 'should ought supposed_to',
  shouldNot: 'should_not must_not may_not',
  must: 'must shall has_to needs_to is_to are_to',
  needTo: 'need_to have_to got_to',
  need: 'need needs require requires',
  want: 'want wants wanted would_like would_love wish hope hoping goal aim looking_for looking_to trying_to',
  will: 'will going_to',
  would: 'would could might may',
  can: 'can able',
  is: 'is are am',
  was: 'was were been',
  be: 'be being',
  do: 'do',
  does: 'does did',
  have: 'have has had',
  wh: 'what why how where which who whats whose',
  when: 'when after before once until while as_soon during upon',
  if: 'if unless whether in_case otherwise',
  because: `because since cause bc cuz coz so_that that_way due_to reason in_order the_reason therefore hence
    thus`,
  and: 'and then',
  or: 'or vs versus either',
  but: 'but however though although whereas except',
  to: 'to',
  preposition: `of in on at for with from by into onto about as under over above below between through across inside
    outside within via per around behind against beside near toward towards like than`,
  particle: 'up down out off back away together',
  without: 'without',
  instead: 'instead instead_of rather rather_than in_favor in_favour',
  only: 'only solely exclusively strictly at_most at_least no_matter',
  now: 'now currently right_now today',
  forNow: `for_now yet this_time for_today temporarily later at_this at_this_point at_this_stage at_the_moment at_the
    for_the_moment meantime afterwards initially`,
  henceforth: 'from_now from_now_on going_forward moving_forward in_future henceforth from_here from_here_on',
  still: `still again anymore already keeps suddenly sometimes randomly unfortunately sadly intermittently
    occasionally constantly immediately`,
  maybe: 'maybe perhaps probably possibly ideally somehow eventually someday hopefully',
  think: 'i_think i_feel i_feel_like i_believe i_reckon imo thinking i_mean',
  guess: 'assume assuming guess guessing suspect presumably suppose bet likely hunch',
  seems: 'seems seem seemed looks looks_like looked appears appear appeared feels felt sounds',
  comparative: `more less too better nicer cleaner simpler easier faster smoother smarter clearer bigger smaller larger
    shorter longer wider narrower darker lighter taller slower higher lower fewer best bolder brighter thinner thicker
    tighter closer safer cheaper quicker stronger softer prettier subtler heavier`,
  vague: 'way ways some_kind some_sort some_way ability idea experience feel approach strategy solution overall',
} as const;

/** Short forms, as the words that they stand for. Those that are words already are listed with their apostrophe. */
export const SPELLINGS = `
  dont=do_not doesnt=does_not didnt=did_not isnt=is_not arent=are_not wasnt=was_not werent=were_not hasnt=has_not
  havent=have_not cant=can_not cannot=can_not couldnt=could_not wont=will_not wouldnt=would_not shouldnt=should_not
  mustnt=must_not aint=is_not im=i_am ive=i_have i'll=i_will ill=i_will i'd=i_would we're=we_are weve=we_have
  we'll=we_will we'd=we_would youre=you_are youve=you_have youll=you_will youd=you_would theyre=they_are it's=it_is
  itll=it_will itd=it_would thats=that_is thatll=that_will thatd=that_would theres=there_is heres=here_is whats=what_is
  wheres=where_is hows=how_is whos=who_is gonna=going_to wanna=want_to gotta=have_to u=you ur=your pls=please plz=please
  idk=i_do_not_know lemme=let_me teh=the shoud=should shoudl=should sould=should woudl=would coudl=could waht=what
  wiht=with taht=that adn=and`;
