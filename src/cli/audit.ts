import { parseBound } from '../core/dates.ts';
import { count, dayOf } from '../core/format.ts';
import { groupBy } from '../core/group-by.ts';
import { renderCitation, renderPlace } from '../toolkit/findings.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { type Audit, audit } from '../workspace/drift/audit.ts';
import { asJson, EXIT, print, StatusLine } from './terminal.ts';

export interface AuditOptions {
  project?: string;
  since?: string;
  json?: boolean;
}

export async function auditCommand(runtime: Runtime, { project, since, json }: AuditOptions): Promise<void> {
  const from = since ? parseBound(since, 'start') : 0;
  const workspace = await runtime.workspace();
  const status = new StatusLine();
  workspace.coverage.indexer.onProgress = (progress) => status.showIndexing(progress);
  const audits: Audit[] = [];
  for (const site of await workspace.sites(project, runtime.cwd)) {
    status.show(`Replaying ${site.name}`);
    audits.push(await audit(workspace, site, from));
  }
  status.clear();
  const findings = audits.flatMap((each) => each.breaches);
  const calls = audits.reduce((sum, each) => sum + each.calls, 0);
  const unread = audits.reduce((sum, each) => sum + each.unread, 0);
  print(json ? asJson({ findings, calls, unread }) : describe({ breaches: findings, calls, unread }));
  if (findings.some(({ level }) => level !== 'note')) process.exitCode = EXIT.failed;
}

function describe({ breaches, calls, unread }: Audit): string {
  const byRule = groupBy(breaches, ({ project, id }) => project + id);
  const groups = [...byRule.values()].map((group) =>
    group.flatMap((breach, index) => [
      ...(index === 0 ? ['', renderCitation(breach)] : []),
      `  ${dayOf(breach.time)} ${breach.level}: ${renderPlace(breach)}: ${breach.evidence} (session ${breach.session})`,
    ]),
  );
  const heading = `Replayed ${count(calls, 'edit or command', 'edits and commands')}: ${count(breaches.length, 'breach', 'breaches')}.`;
  const left =
    unread > 0
      ? [`Left out: ${count(unread, 'transcript or call', 'transcripts or calls')} that could not be read.`]
      : [];
  return [heading, ...groups.flat(), ...left].join('\n');
}
