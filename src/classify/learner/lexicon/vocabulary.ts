/** English verbs in their base form, by what an order that starts with one usually is. Other forms are derived. */
export const VERBS = {
  act: `add adjust align allow amend analyse analyze animate annotate append apply archive ask assign attach audit automate
    begin bring browse bump calculate cancel capitalize capture center centre change check checkout cherry-pick clean clear
    clone close collapse collect combine commit compare compile complete compress compute configure confirm connect
    consolidate convert copy correct create crop cut debug decouple decrease dedupe define delete deploy deprecate detect
    determine diagnose dig disable discard double-check download draft draw drop dump edit eliminate embed emit enable
    encrypt enforce enhance evaluate examine execute expand explore export expose extend extract fetch figure fill
    find finish fix flatten flip fold gather generate give grab handle hide highlight hook identify implement import
    improve include incorporate increase initialise initialize inject insert inspect install integrate introduce invert
    investigate kick kill launch load locate look make mention merge migrate modify move normalize open optimise
    optimize organize parse paste persist pin polish populate prepare prevent print provide prune publish pull push put
    raise re-run read rebase rebuild recreate redeploy redesign redo reduce refactor refine refresh regenerate reinstall
    reload remove rename render reorder reorganize rephrase replace reproduce rerun research reset resize resolve restart
    restore restructure retry revert review revise reword rework rewrite rotate run save scaffold scan seed send separate
    set setup ship shorten show shrink simplify spin split squash start stash strip submit suggest summarise summarize
    swap switch sync take tell throw tidy tighten translate trim truncate try turn tweak undo unify uninstall update
    upgrade upload validate verify widen wipe wire wrap write`,
  actOrThing: `address benchmark build bundle call click comment design display document filter flag format group label
    limit link lint list lock log map mark mock name pass place plan port profile record release report return scroll
    search select sort store support tag test toggle trace track trigger view`,
  use: 'use reuse adopt',
  keep: 'keep leave stay remain retain preserve maintain stick',
  avoid: 'avoid skip ignore omit exclude forget stop refrain quit',
  prefer: 'prefer favor favour follow treat standardize standardise prioritize prioritise respect adhere rely focus',
  choose: 'choose pick decide settle go_with going_with went_with',
  go: 'go continue proceed resume carry',
  touch: 'touch bother worry mess alter',
  see: 'see get notice receive hit observe',
  work: 'work succeed',
  happen: 'happen occur disappear vanish flicker overlap hang freeze jump respond become come exist match contain',
  know: 'know understand think believe mean realize realise like love hate care',
  fail: 'fail crash break',
} as const;

/** Other English words that say something of a line's purpose. */
export const VOCABULARY = {
  past: `made ran got gave took went came saw wrote written built found threw thrown sent kept left did_it done shown
    hidden gone began froze hung lost forgot said told thought brought rewrote rebuilt taken given seen became`,
  fault: `broken broke wrong missing blank empty stuck incorrect incorrectly invalid weird odd strange buggy glitchy
    laggy misaligned garbled stale worse ugly unreadable invisible flaky cut_off messed_up unresponsive duplicated`,
  trouble: 'error errors bug bugs issue issues problem problems exception warning warnings failure failures regression',
  pain: `annoying confusing clunky cluttered messy painful tedious awkward hard difficult slow cramped crowded noisy
    overwhelming frustrating brittle fragile bland boring verbose`,
  praise: `good great nice perfect fine cool awesome excellent amazing beautiful lovely neat brilliant sweet right
    correctly properly perfectly successfully green`,
  rule: `rule rules policy convention conventions standard standards default defaults canonical mandatory required
    forbidden banned allowed prohibited off_limits scope source_of source_of_truth decision decided chosen non-negotiable`,
  untouched: 'alone as_is as-is untouched unchanged intact minimal necessary existing current',
  tool: `npm pnpm yarn bun deno pip uv poetry conda cargo gradle maven jest vitest mocha pytest playwright cypress eslint
    prettier biome ruff webpack vite esbuild babel lodash moment axios jquery react vue svelte angular redux zustand tailwind
    bootstrap sass express fastify django flask fastapi rails prisma drizzle zod postgres postgresql mysql sqlite mongodb redis
    kafka graphql docker kubernetes terraform typescript javascript python rust java kotlin swift firebase supabase orm`,
  lasting: `main master trunk prod production generated vendor vendored lockfile dependency dependencies libraries secrets
    credentials commits migrations functions classes components comments exports imports codebase repo project`,
  option: 'option options former latter first second third suggestion suggestions recommendation',
} as const;
