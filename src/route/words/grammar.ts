import { lazyPhrases } from './pattern.ts';
import { setOf } from './text.ts';

/** Words before a request that change nothing of it. */
export const OPENERS = lazyPhrases(`please|pls|plz|pleas|kindly|just|now|ok|okay|k|kk|alright|right|yes|yeah|yep|yup,
  sure|fine|great|good|perfect|cool|awesome|nice|thanks|thx|hi|hey|hello|oh|ah|oops|whoops|ugh|hmm|um|uh|well|actually,
  also|finally|first|next|sorry|lol|yo|anyway|simply|quickly|nah|nope|ya, thank you, all right, go ahead, go on,
  on second thought|thoughts, thats it|all|everything, that is it|all|everything, thatll be all, all done|set|good,
  im? done shopping?, i am done shopping?, looks|sounds good|great|fine|right, i? changed my mind, you know what,
  do me a favor|favour, пожалуйста|пож|плиз|пжл|пжлст|ок|окей|да|ладно|хорошо|отлично|супер|спасибо|привет|ну|так|все,
  теперь|сейчас|просто|еще|также|тоже|ой|слушай|кстати|сначала|лучше|тогда|срочно|быстро|ага, все таки,
  я? передумал|передумала, будь|будьте добр*`);

/** Words that make a request of the verb after them. */
export const WISHES = lazyPhrases(`lets|letz, let us|me, i|we? just|really|now|also? want|need|wish to,
  i|we? just? wanna, i|we? would like|love to, id|wed like|love to, i|we want|need you to, id like you to,
  i would like you to, i|we want|need a|an|the?, id like a|an|the?, i would like a|an|the?, im|were? ready to|for,
  i|we am|are ready to|for, its? time to, it is time to, you can|may, help me,
  давай|давайте|прошу|пора|надо|нужно|го, я|мы? хочу|хотим|готов|готова|готовы, мне надо|нужно,
  я? хотел|хотела|хотелось бы`);

/** A question in form and a request in effect. */
export const POLITE_ASKS = lazyPhrases(`can|could|would you|u|ya, will you please, would|do you mind,
  ты|вы? можешь|можете|сможешь, не мог|могла|могли бы ты|вы?`);

export const PLEASE = setOf('please pls plz пожалуйста плиз');

export const QUESTION_STARTS = lazyPhrases(`how|what|whats|why|where|wheres|which|who|whos|whether|is|are|am|does|did,
  should|shall|was, do|can|could|may|must|will|would|have i|we|they|it|one|people|customers|that|this, do you !mind,
  i? wonder|wondering, im wondering|curious, tell|show|teach me how|why|where|whether, explain,
  как|почему|зачем|где|куда|сколько|какой|какая|какие|каким|кто|разве|неужели, что !то, _ _? ли, интересно`);

export const NEGATIONS = setOf(`no not never dont doesnt didnt wont cant cannot shouldnt wouldnt mustnt nothing none
  neither nor without stop avoid не нет ни нельзя никогда ничего незачем без хватит`);

/** A clause that starts so forbids what it names. */
export const PROHIBITIONS = lazyPhrases(`dont|never|не|нельзя, do not, no need, i|we dont|never, i|we do not`);

/** A prohibition whose verb is still to come: "do not, whatever happens, pay". */
export const OPEN_PROHIBITIONS = lazyPhrases(`dont|never|не ever? $, do not ever? $`);

/** They sound like conditions and set none. */
export const COURTESIES = lazyPhrases(`if you can|could|would|will $, if you dont mind, if possible|poss, after all $,
  after that|this|which, at once, for delivery|pickup tomorrow|tonight, если можно|несложно $, если не сложно|трудно, после этого`);

/** These leave their whole sentence open. */
export const CONDITIONS = lazyPhrases(`if|unless|when|whenever|once|until|till|after|provided|providing|assuming,
  suppose|supposing|imagine|pretend|hypothetically|maybe|perhaps|otherwise|depending|should, in case, as long|soon as,
  on condition, если|когда|после|вдруг|допустим|представь|предположим|возможно|наверное|может|иначе|ли,
  как только, при услови*, в случае, пока не`);

/** These put off their own clause. */
export const DELAYS = lazyPhrases(`later|tomorrow|tonight|someday|sometime|eventually|soon|yet|might|usually|always,
  next time|week|month, in a bit|minute|moment|while|sec|second, in an|N hour|hours|minutes|days,
  on monday|tuesday|wednesday|thursday|friday|saturday|sunday|payday,
  позже|попозже|завтра|послезавтра|вечером|обычно|всегда, _ потом, через _? час*|минут*|недел*|день|дня`);

/** They take back what came before them. */
export const RETRACTIONS = lazyPhrases(`no|nope|nah|wait|stop|dont|not|nevermind|nvm $, no wait|dont, wait no|dont,
  do not $, dont do it|that, never mind $, just? kidding|joking, jk, not yet|now|really|today, not just|right yet|now,
  hold on|off, hang on, scratch|cancel|forget|ignore that|it $, keep|leave it|them, only if|when|after|once,
  if|unless|provided, as long as, нет|стоп|подожди|погоди|отмена|шучу|шутка|оставь $, хотя нет, не надо|сейчас|стоит $,
  пока не|нет|рано, только если|когда|после, если`);

/** What follows them is someone else's words. */
export const REPORTING = setOf(`said says say saying told tells asked asks wrote reads typed clicked pressed example
  сказал сказала говорит пишет написано просил просила например`);

/** After a command word they show that it was a noun: "checkout is broken". */
export const PREDICATES = setOf(`is isnt was wasnt are arent does doesnt did didnt has hasnt wont keeps seems works
  worked fails failed broke means button buttons option feature automatically myself nothing none neither
  работает получается получилось могу удается выходит нельзя невозможно кнопка кнопку ничего`);

/** They start a clause within a clause, whose verb says nothing of the command. */
export const SUBORDINATORS = setOf(`that which i we you it they because since as cause cuz coz before
  который которую которые которое потому я он она они`);

/** A clause that starts with one of these takes the next clause in with it: "remind me to shop and pay". */
export const GOVERNING = setOf(`remind ask wait teach напомни спроси подожди
  i im ill id ive we you he she they it its people my his her their the to before there
  this that someone я мы он она они ты вы мой моя чтобы перед прежде`);

/** They join clauses and say which comes first. */
export const SEQUENCERS = setOf('then afterwards затем потом');
export const JOINERS = setOf('and or but so и или но а');
/** A clause after one of these shares the subject and the negation of the clause before it. */
export const SHARING_JOINERS = setOf('and or then и или');
export const ALTERNATIVES = setOf('or или');
