import * as z from 'zod';
import { orderedNow } from '../src/core/clock.ts';
import { HeedError } from '../src/core/error.ts';
import { clip } from '../src/core/format.ts';
import { shortHash } from '../src/core/hash.ts';
import { describeIssues } from '../src/core/issues.ts';
import { redact } from '../src/core/redact.ts';
import type { Check } from '../src/drift/check.ts';
import { checkSchema } from '../src/drift/check-schema.ts';
import { isBackedBy } from '../src/intentcode/backing.ts';
import { formatLine, parseLine } from '../src/intentcode/parse.ts';
import type { AtomLine, Evidence, RecordedAtom } from '../src/intentcode/types.ts';
import { projectInput, sessionOf } from '../src/toolkit/inputs.ts';
import { defineTool } from '../src/toolkit/tool.ts';
import { RECORDED_ATOMS } from '../src/workspace/facts/kinds.ts';
import { findQuote } from '../src/workspace/history/quotes.ts';

const MOST_LINES = 200;

export default defineTool({
  name: 'intentcode_record',
  title: 'Record a rule',
  description:
    'Stores lines of IntentCode, `K subject value`, such as `D db postgres>mysql` or `X deps axios` ' +
    '(G goal, F function, N constraint, D decision, X forbidden, E flow, Q open). Use it on "remember this". ' +
    "Without the person's own words as `quote`, a line is only yours and binds nothing.",
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  command: {
    name: 'record',
    arguments: ['lines'],
    help: 'Store lines of IntentCode as an agent would. To add a rule of your own, use `heed remember`.',
  },
  input: z.strictObject({
    project: projectInput,
    lines: z.array(z.string().max(100_000)).min(1).max(MOST_LINES),
    quote: z.string().max(2000).optional().describe('Their exact words'),
    check: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('e.g. {kind:"dependency",names:["axios"]}; see describe'),
    scope: z.enum(['project', 'session']).optional(),
  }),
  output: z.object({
    accepted: z.array(
      z.object({ id: z.string(), line: z.string(), by: z.enum(['person', 'agent']), checked: z.boolean() }),
    ),
    rejected: z.array(z.object({ line: z.string(), reason: z.string() })),
    note: z.string().optional(),
  }),

  async run({ project, lines, quote, check, scope = 'project' }, context) {
    const given = lines.flatMap((line) => redact(line).split(/\r?\n/)).filter((line) => line.trim());
    if (given.length > MOST_LINES) throw new HeedError(`Give at most ${MOST_LINES} lines at a time.`);
    const parsed = given.map((line) => ({ line, ...parseLine(line) }));
    const atoms = parsed.flatMap((each) => ('atom' in each ? [each.atom] : []));
    const rejected = parsed.flatMap((each) =>
      'reason' in each ? [{ line: clip(each.line, 120), reason: each.reason }] : [],
    );
    const checks = check ? [checkFor(atoms, check)] : [];

    const { workspace } = context;
    const site = await workspace.site(project, context.cwd);
    const session = await sessionOf(context, site);
    const found = quote ? findQuote(await workspace.history(site.project), redact(quote)) : undefined;
    const drafts = atoms.map((atom) => draftOf(atom, found, { scope, session, checks }));
    workspace.store.database.write(() => {
      for (const draft of drafts) workspace.store.facts(RECORDED_ATOMS).put(site.project, draft.id, draft);
    });

    const inForce = await workspace.rulebook.inForce(site, session);
    const accepted = drafts.map((draft) => {
      const line = formatLine(draft);
      const atom =
        inForce.find((each) => formatLine(each) === line) ?? inForce.find((each) => restsOn(each.evidence, draft));
      const by = draft.evidence ? ('person' as const) : ('agent' as const);
      return { id: atom?.id ?? draft.id, line, by, checked: (atom?.checks.length ?? 0) > 0 };
    });
    return { accepted, rejected, note: drafts.length > 0 ? noteOn(drafts, quote, found) : undefined };
  },

  render: ({ accepted, rejected, note }) =>
    [
      ...accepted.map(
        ({ id, line, by, checked }) => `Recorded ${line} (id ${id}, the ${by}'s, ${checked ? 'checked' : 'unchecked'})`,
      ),
      ...rejected.map(({ line, reason }) => `Rejected "${line}": ${reason}`),
      note ?? [],
    ]
      .flat()
      .join('\n'),

  failed: ({ rejected }) => rejected.length > 0,
});

function checkFor(atoms: AtomLine[], given: unknown): Check {
  if (atoms.length > 1) throw new HeedError('A check belongs to one line. Record that line by itself.');
  const parsed = checkSchema.safeParse(
    JSON.parse(JSON.stringify(given), (_, value: unknown) => (typeof value === 'string' ? redact(value) : value)),
  );
  if (parsed.success) return parsed.data;
  throw new HeedError(
    `The check is not valid, so nothing was recorded. ${describeIssues(parsed.error)} \`describe\` intentcode_record shows each kind.`,
  );
}

function draftOf(
  atom: AtomLine,
  found: Evidence | undefined,
  rest: Pick<RecordedAtom, 'scope' | 'session' | 'checks'>,
): RecordedAtom {
  const evidence = found && isBackedBy(atom, found.quote) ? found : undefined;
  const time = orderedNow();
  const id = shortHash(`${formatLine(atom)} ${time} ${process.pid}`);
  return { ...atom, ...rest, id, time, authority: evidence ? 'explicit' : 'agent', evidence };
}

function restsOn(evidence: Evidence[], { evidence: quoted }: RecordedAtom): boolean {
  return evidence.some(({ message, start }) => message === quoted?.message && start === quoted.start);
}

function noteOn(drafts: RecordedAtom[], quote: string | undefined, found: Evidence | undefined): string {
  const confirm = 'Call `review` with an id for the person to confirm it.';
  if (drafts.every((draft) => draft.evidence)) return confirm;
  const cause = !quote
    ? 'There is no quote'
    : found
      ? 'The quote does not say this'
      : "The quote is not in the person's messages";
  return `${cause}, so a line marked as the agent's replaces and blocks nothing. ${confirm}`;
}
