/** English nouns by what they name. A rule is seldom about a button, and often about branches or modules. */
export const NOUNS = {
  widget: `accordion alert animation arrow avatar background badge banner bar border box breadcrumb bubble button calendar
    canvas caption card carousel cell chart checkbox chevron chip circle color colour column corner cursor dashboard dialog
    divider dot drawer dropdown editor element field font footer form gap gradient graph grid header heading headline height
    hero homepage hover icon image indicator input item layout legend logo margin menu message modal nav navbar navigation
    notification opacity outline overlay padding page pane panel photo picker picture pill pixel placeholder player popover
    popup preview row screen scrollbar section selector shadow sidebar size slider spacing spinner sprite subtitle tab table
    text textarea theme thumbnail tile title toast toolbar tooltip viewport widget width window bottom top side edge`,
  structure: `abstraction adapter api architecture auth authentication authorization backend boundary cache class cli client
    component config configuration constant controller core database db domain endpoint engine entity enum env environment
    framework frontend function handler helper infrastructure interface layer library logic method middleware model module
    monorepo namespace package pattern permission pipeline platform plugin protocol provider queue repository route runtime
    schema sdk server service singleton stack state storage system token type variable worker wrapper timestamp utc json
    yaml sql css html http id uuid secret credential dependency migration library`,
  process: `agent branch changelog ci coverage deployment doc docs documentation epic feedback git github guideline hotfix
    linter markdown milestone pr prd prompt readme requirement roadmap semver skill spec sprint staging subagent suite
    tdd template ticket todo version workflow worktree emoji english language wording tone style naming`,
  job: `task step phase part piece thing stuff bit rest feature item point finding stage round batch iteration draft
    implementation detail example sample prototype demo mvp poc session file folder directory script code line`,
  person: `admin author buyer client colleague contributor customer developer dev employee guest human maintainer manager
    member operator owner patient people person reader reviewer seller staff student teacher team tenant user visitor
    anyone someone anybody somebody`,
  unit: `second seconds sec minute minutes min hour hours day days week weeks month months year years ms px kb mb gb percent
    times characters chars two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred
    thousand million half twice dozen`,
  printout: `log logs output console terminal stderr stdout traceback stacktrace screenshot response status info warn fatal
    errno null undefined nan true false`,
  adjective: `active actual additional automatic available bad basic big black blue bold bright brown common complex custom
    dark deep different direct dynamic easy external extra fast final flat free fresh full general generic global gray
    grey heavy high horizontal huge important individual initial internal large last latest legacy light little live local
    long loud low manual many mobile much multiple narrow native new next normal official old online offline optional orange
    original pink plain possible previous primary private proper public pure purple quick quiet random raw ready real recent
    red regular remote safe same secondary secure short similar single small soft solid special specific stable static tall
    temporary thick thin tight tiny transparent unique unused useful valid various vertical visible white wide yellow`,
  quality: `accessible agnostic atomic backward backwards compatible concise consistent configurable deterministic explicit
    extensible flexible friendly idempotent immutable independent intuitive lean lightweight maintainable modern modular
    performant portable predictable professional readable reliable responsive reusable robust scalable seamless simple
    stateless strict testable usable`,
} as const;
