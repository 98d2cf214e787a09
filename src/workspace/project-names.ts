import { HeedError } from '../core/error.ts';
import { clip } from '../core/format.ts';
import type { ProjectRow } from '../store/projects.ts';

const MOST_LISTED = 12;

/** The projects with this in their name, in any letter case, or failing that in their path. */
export function projectsNamed(name: string, projects: ProjectRow[]): ProjectRow[] {
  const wanted = name.toLowerCase();
  for (const field of ['name', 'key'] as const) {
    const found = projects.filter((project) => project[field].toLowerCase().includes(wanted));
    if (found.length > 0) return found;
  }
  const known =
    projects.length > 0 ? `Known projects: ${listed(projects.map((row) => row.name))}` : 'No history was found';
  throw new HeedError(`No project matches "${clip(name, 80)}". ${known}. Give a name, a folder's path, or *.`);
}

export function theProjectNamed(name: string, projects: ProjectRow[]): ProjectRow {
  const found = projectsNamed(name, projects);
  const wanted = name.toLowerCase();
  const exact = found.filter((project) => `/${project.name.toLowerCase()}`.endsWith(`/${wanted}`));
  const [only, ...others] = exact.length > 0 ? exact : found;
  if (only && others.length === 0) return only;
  throw new HeedError(`"${clip(name, 80)}" is ambiguous. Give one of: ${listed(found.map((row) => row.key))}.`);
}

function listed(names: string[]): string {
  const rest = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  return names.slice(0, MOST_LISTED).join(', ') + rest;
}
