/**
 * Words and phrases that mean the same in an instruction, under the concept that stands for them.
 * `_` joins a phrase. Inflected forms need no entry.
 */
export const CONCEPTS: Record<string, string> = {
  not: `not dont never no stop quit avoid skip without shouldnt mustnt cant cannot wont nothing none enough_with
    spare_me cut_the cut_out drop_the lose_the hold_off refrain leave_out omit zero no_need dont_worry_about dont_care_about dont_bother nie nigdy bez не никогда без`,
  before: `before first prior ahead_of upfront up_front beforehand in_advance start_by start_with begin_by begin_with
    start_off_by zanim przed najpierw перед прежде сначала сперва`,
  after: 'after afterwards once at_the_end после',
  until: 'until till til unless dopóki пока',

  ask: `ask check_with_me check_in check_back consult ping seek quiz interview grill run_it_by run_it_past come_back_to_me
    pytaj zapytaj zadaj спроси спрашивай задай задавай`,
  question: 'question qs pytania pytanie вопросы вопрос',
  clarify: 'clarify clarified clarification clear_up dopytaj уточни уточняй',
  unclear: `unclear ambiguous ambiguity ambiguities unsure uncertain doubt vague fuzzy confusing confused not_sure
    not_clear isnt_clear arent_sure dont_understand doesnt_make_sense underspecified niejasne непонятно неясно`,
  assume: 'rather_than_guessing instead_of_guessing assume assumption guess guesswork zgaduj',
  approval: `approval approve permission confirm confirmation consent sign_off signed_off go_ahead green_light my_ok
    my_okay i_ok i_okay thumbs_up i_say i_said i_tell told say_so agree agreed zgody zgodę разрешения`,
  wait: 'wait pause stop_and stop_after czekaj poczekaj жди подожди',
  myself: 'myself my_job ill i_will let_me to_me i_handle sam сам',
  tell: 'tell say show shown give share present send let_me_know let_me_see flag report raise list offer suggest output provide speak_up powiedz pokaż покажи',
  explain: 'explain explanation describe walk_me_through talk_me_through wyjaśnij объясни объясняй',
  reasons: 'reasoning rationale why_you thought_process',
  summary:
    'summary what_you_did what_you_changed what_changed summarize summarise recap rundown sum_up tldr podsumuj podsumowanie',
  answer: 'answer reply replies respond response speak talk mów odpowiadaj odpowiedz odpowiedzi отвечай ответь ответы',
  brief: `brief short shorter concise terse succinct to_the_point few_words less_talk fewer_words
    krótko zwięźle кратко коротко`,
  verbose: 'verbose wordy fluff essay rambling ramble waffle preamble wall_of_text walls_of_text lengthy long_winded',
  plan: `plan approach your_idea how_youd how_you_would how_youll how_you_will about_to_do have_in_mind outline proposal propose strategy sketch lay_out game_plan intend going_to_do
    zaplanuj план спланируй`,
  investigate:
    'investigate analyze analyse analysis diagnose research explore discuss brainstorm think consider talk_it_through talk_through talk_it_over',

  start: 'start begin proceed dive_in diving_in jump_in jumping_in get_going kick_off zaczniesz начать начнёшь',
  code: 'code implement implementation kod kodu код',
  change: `change edit modify modification touch alter rewrite diff patch mess_with zmieniaj zmiany ruszaj
    меняй трогай`,
  write:
    'write wrote written note add create make include put insert cover mention napisz pisz dodaj dodawaj пиши напиши добавь',
  update: 'update up_to_date in_sync reflect refresh aktualizuj zaktualizuj обнови обновляй',
  delete: 'delete remove clean_up cleanup tidy_up erase wipe get_rid strip usuwaj usuń удаляй удали',
  run: 'run ran rerun execute launch spin_up spinning_up fire_up boot restart uruchom uruchamiaj запусти запускай',
  verify: 'verify check look_it_up look_up double_check validate sprawdź проверь проверяй',
  read: 'read look_at look_through go_through skim study przeczytaj прочитай',
  follow: 'follow match stick_to stick_with mirror consistent conform adhere copy mimic reuse in_line_with',
  done: `done finish finalize wrap_up wrapping_up call_it_a_day call_it_done calling_it_done hand_back handing_back hand_it_back
    hand_over hand_it_over hand_off ready`,
  pass: 'pass green succeed happy',
  fail: 'fail red broken break',

  commit: 'commit commituj commitem commita коммит коммить коммитом',
  push: 'push pushuj пуш пушь пушем',
  pr: 'pr prs pull_request pull_requests merge_request mr',
  branch: 'branch worktree gałąź gałęzi branchu ветку ветке ветка',
  main: 'main master trunk',
  separate: 'separate new fresh own dedicated feature topic different osobnej nowej отдельной новую',
  release: 'release new_release',
  latest: 'latest pull fetch sync rebase',
  attribution: 'attribution coauthor coauthored co_author co_authored signature generated_with generated_by',

  test: 'test spec suite unit_test unit_tests test_suite pytest coverage testy testów тесты тест',
  lint: 'lint linter eslint clippy ruff rubocop oxlint flake8',
  typecheck: 'typecheck type_check type_checker typechecker tsc mypy pyright',
  format: 'format formatter prettier gofmt rustfmt fmt',
  docs: 'docs doc documentation document readme dokumentację документацию',
  changelog: 'changelog change_log release_notes',
  docstring: 'docstring jsdoc tsdoc javadoc doc_comment doc_comments',
  annotation: 'type_hint type_hints type_annotation type_annotations typehint',
  toggle: 'feature_flag feature_flags feature_toggle behind_a_flag',
  venv: 'venv virtualenv virtual_env virtual_environment',
  database: 'database db',
  logger: 'logger logging',
  translation: 'translation translate i18n localize localise',
  accessibility: 'accessibility accessible a11y',
  beginner: 'beginner newbie novice noob eli5 new_to',
  comment: 'comment komentarzy komentarze комментарии комментариев',
  dependency: 'dependency dependencies dep package library libraries lib zależności зависимости',
  server: 'server dev_server',
  browser: 'browser visually visual screenshot playwright chrome',
  agent: 'agent subagent sub_agent sub_agents',
  emoji: 'emoji emojis emoticon',

  simple: 'simple simplest simplicity kiss yagni straightforward prosto просто',
  complex: `overengineer over_engineer over_engineering overcomplicate over_complicate complicate complexity overkill
    abstraction fancy clever gold_plate gold_plating overthink overbuild`,
  small: 'small smallest minimal minimum tiny surgical atomic focused little',
  needed: 'what_i_asked needed necessary required requested i_asked relevant affected',
  unrelated: 'unrelated else other extra beyond outside out_of_scope scope_creep drive_by unnecessary unasked',
  stepwise: `step_by_step one_at_a_time at_a_time one_by_one incrementally incremental one_step small_steps
    baby_steps as_you_go piece_by_piece bit_by_bit krok_po_kroku пошагово`,
  cause: 'root_cause underlying real_problem real_cause actual_cause actual_problem',
  workaround: 'workaround work_around hack hacky bandaid band_aid band_aids paper_over symptom quick_fix',
  existing: 'existing already current surrounding rest_of same',
  convention: 'convention pattern style idiom',
  build: 'build compile',
  option: 'option alternative choices variant',
  choose: 'choose pick decide settle',
  whole: 'whole full entire complete',
  temporary: 'temporary temp tmp scratch throwaway leftover',
  mock: 'mock stub fake',
  invent: 'invent hallucinate hallucinating fabricate make_things_up make_stuff_up make_it_up make_anything_up made_up',
  honest: 'honest candid blunt frank brutally push_back disagree challenge critical',
  flatter: 'flatter just_agree flattery sugarcoat sugar_coat sycophantic praise compliment apologize apologise apology',
  compatibility: 'compatibility compatible compat backward backwards legacy',
  ticket: 'ticket jira issue_number issue_id ticket_number',
  duplicate: 'duplicate duplication reinvent copy_paste',
  placeholder: 'placeholder todo todos',
  each: 'each every per każdym каждого',
};

/** Words that say nothing about what is asked. */
export const EMPTY_WORDS = `a an the and or but so then also too as of to for with in on at by from into onto about over
  up out off via is are was were be been being am do does did doing have has had get got getting go going gonna it its
  this that these those them they there here i im id ive me my we weve well us our were you u your youre youve youll youd yourself he
  she if when whenever while where what whats how why which who any anything anythings somethings whatever something everything some all thing things
  stuff please pls plz kindly thanks thank just really actually very always ever again now yet still only even more much
  can could would should will shall may might must need needs want wanna like lets let try sure make_sure ensure
  remember dont_forget do_not_forget never_forget be_sure from_now_on going_forward feel_free ok okay yes yeah oh hey btw use using keep stay as_usual like_usual per_usual throughout everywhere inside one way time directly straight properly accordingly mind etc proszę zawsze mi mnie się na w z i o po do mnie to że jest jeśli
  coś пожалуйста всегда мне меня и в на с что если это как`;
