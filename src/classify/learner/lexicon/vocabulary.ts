/** English verbs in their base form, by what an order that starts with one usually is. Other forms are derived. */
export const VERBS = {
  act: `abort accept activate adapt add adjust aggregate align allow amend analyse analyze animate annotate append apply
    approve archive arrange ask assemble assess assign attach attempt audit automate backfill backport begin bind bisect
    blur boost bootstrap brainstorm bring browse bump calculate cancel capitalize capture catch categorize center centre
    change check checkout cherry-pick clean cleanup clear clone close collapse collect combine commit compare compile
    complete compose compress compute condense conduct configure confirm connect consolidate construct consult convert
    copy correct create critique crop customize cut darken deactivate debug declare decode decompose decouple decrease
    dedupe deduplicate define delegate delete deliver demonstrate deploy deprecate derive detach detect determine
    develop diagnose dig disable discard disconnect dismiss dispatch distribute divide dockerize double-check downgrade
    download draft drag draw drop dump edit elaborate eliminate embed emit enable encapsulate encode encrypt enforce
    enhance enlarge enrich enter enumerate erase establish estimate evaluate examine execute expand explore export
    expose extend extract fade fetch figure fill finalise finalize find finish fix flatten flip fold fork gather
    generate give grab grep handle harden hide highlight hook identify illustrate implement import improve
    include incorporate increase indent inform initialise initialize inject inline insert inspect install instruct
    integrate introduce invert investigate isolate iterate join kick kill launch lift lighten load localize locate look
    make maximize measure mention merge migrate minify minimize mirror modify mount move mute navigate normalize notify
    nudge offer open optimise optimize organise organize overhaul override overwrite pad paginate parallelize
    parameterize parse paste pause perform persist pin plot plug polish populate prefill preload prepare prepend present
    prevent print produce promote proofread propagate propose provide prune publish pull purge push put raise re-add
    re-check re-enable re-read re-review re-run re-test read rearrange rebase rebuild recalculate recheck recommend
    recompute reconcile reconnect recover recreate redeploy redesign redirect redo redraw reduce refactor refine
    reformat refresh regenerate register reimplement reindex reinstall reject relax reload relocate remove rename render
    reopen reorder reorganize repair repeat rephrase replace reposition reproduce reread rerun research reset resize
    resolve restart restore restructure restyle retest retrieve retry reveal reverse revert review revise revisit revoke
    reword rework rewrite roll rollback rotate run sanitize save scaffold scan scrape seed seek send separate serialize
    serve set setup shift ship shorten show shrink shuffle shut silence simplify simulate sketch soften spawn specify
    speed spin split squash start stash streamline stretch strip stub submit subscribe substitute suggest
    summarise summarize supply suppress swap switch sync synchronize tackle take teach tell terminate throw tidy tighten
    transfer transform translate trim troubleshoot truncate try tune turn tweak unblock uncheck uncomment undo unhide
    unify uninstall unlink unlock unpin unstage update upgrade upload upsert validate verify visit visualize warn whip
    widen wipe wire wrap write zip zoom`,
  actOrThing: `access address backup benchmark block build bundle call click comment count cover design diff display
    document filter flag format group hash index label limit link lint list lock log map mark measure mock name order
    outline pass patch ping place plan port post press print profile query record release report return scale schedule
    scroll search select sign sort stage store style support tag tap test toggle trace track trigger type view watch`,
  use: 'use reuse adopt utilize utilise leverage employ',
  keep: 'keep leave stay remain retain preserve maintain stick hold',
  avoid: `avoid skip ignore omit exclude forget stop refrain quit disregard disallow forbid ban prohibit defer postpone
    hold_off`,
  prefer: `prefer favor favour follow treat standardize standardise prioritize prioritise respect adhere rely focus obey
    comply conform restrict`,
  choose: 'choose pick decide settle go_with going_with went_with',
  go: 'go continue proceed resume carry',
  touch: 'touch bother worry mess alter',
  see: 'see get notice receive hit observe encounter',
  work: 'work succeed',
  happen: `happen occur disappear vanish flicker overlap hang freeze jump respond become come exist match contain stall
    lag glitch overflow stutter blink flash leak complain clip wobble jitter drift bounce`,
  know: `know understand think believe mean realize realise like love hate care disagree doubt expect dislike
    recall`,
  fail: 'fail crash break die panic timeout time_out timed_out blew',
} as const;

/** Other English words that say something of a line's purpose. */
export const VOCABULARY = {
  past: `made ran got gave took went came saw wrote written built found threw thrown sent kept left did_it done shown
    hidden gone began froze hung lost forgot said told thought brought rewrote rebuilt taken given seen became caught
    chose drew drove fell fed grew heard held knew led meant met paid sat slept sold spent stood struck understood won
    blown drawn driven fallen grown known overrode overridden undid redid reran`,
  fault: `broken broke wrong missing blank empty stuck incorrect incorrectly invalid weird odd strange buggy glitchy
    laggy misaligned garbled stale worse ugly unreadable invisible flaky cut_off messed_up unresponsive duplicated
    blurry busted clipped corrupt corrupted crooked dead distorted faulty frozen garbage gibberish illegible inaccurate
    incomplete inconsistent janky jittery jumpy malformed mangled mismatched misplaced nonsense off-center off-screen
    offscreen outdated pixelated squashed squished stretched truncated unavailable unclickable unexpected unstable
    unusable upside wonky funky choppy`,
  trouble: `error errors bug bugs issue issues problem problems exception warning warnings failure failures regression
    glitches mistake mistakes typo typos conflict conflicts defect mismatch discrepancy outage`,
  pain: `annoying confusing clunky cluttered messy painful tedious awkward hard difficult slow cramped crowded noisy
    overwhelming frustrating brittle fragile bland boring verbose bloated cumbersome distracting excessive fiddly hacky
    heavy-handed inconvenient inefficient irritating jarring meh misleading overkill redundant repetitive sluggish
    tiring unclear unintuitive unwieldy wasteful yuck dull complicated`,
  praise: `good great nice perfect fine cool awesome excellent amazing beautiful lovely neat brilliant sweet right
    correctly properly perfectly successfully green wonderful fantastic superb terrific wow yay gorgeous`,
  rule: `rule rules policy convention conventions standard standards default defaults canonical mandatory required
    forbidden banned allowed prohibited off_limits scope source_of source_of_truth decision decided chosen
    non-negotiable constraint constraints principle principles invariant directive preference priority acceptable
    unacceptable permitted compliance compliant`,
  untouched: 'alone as_is as-is untouched unchanged intact minimal necessary existing current',
  tool: `npm pnpm yarn bun deno pip uv poetry conda cargo gradle maven jest vitest mocha pytest playwright cypress
    eslint prettier biome ruff webpack vite esbuild babel lodash moment axios jquery react vue svelte angular redux
    zustand tailwind bootstrap sass express fastify django flask fastapi rails prisma drizzle zod postgres postgresql
    mysql sqlite mongodb redis kafka graphql docker kubernetes terraform typescript javascript python rust java kotlin
    swift firebase supabase orm aws azure gcp cloudflare vercel netlify heroku nginx node nodejs nextjs nuxt astro remix
    htmx shadcn radix mui chakra storybook turborepo nx rollup tsc mypy pyright pydantic sqlalchemy pandas polars numpy
    pytorch tensorflow celery laravel spring dotnet golang php ruby elixir phoenix flutter swiftui electron tauri unity
    godot dynamodb duckdb elasticsearch rabbitmq grpc trpc openapi oauth jwt stripe sentry helm ansible gh bash
    powershell homebrew`,
  lasting: `main master trunk prod production generated vendor vendored lockfile dependency dependencies libraries secrets
    credentials commits migrations functions classes components comments exports imports codebase repo project`,
  option: 'option options former latter first second third suggestion suggestions recommendation',
} as const;
