import { renderAtoms, type Rendering, type RenderOptions } from '../../intentcode/render.ts';
import { atomOfFinding, openFindings } from '../drift/findings.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

/** What an agent should know now: the rules in force, and code that goes against them. */
export async function digestOf(
  workspace: Workspace,
  site: Site,
  session: string | undefined,
  options: RenderOptions = {},
): Promise<Rendering> {
  const rules = await workspace.rulebook.inForce(site, session);
  const drift = openFindings(workspace.store, site, rules).map(atomOfFinding);
  const budget = options.budget ?? (await workspace.settings.read()).budget;
  return renderAtoms([...rules, ...drift], { ...options, budget });
}
