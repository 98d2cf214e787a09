import type { JSX } from 'preact';
import type { ProjectChoice } from '../../views/status.ts';
import { usePage } from '../context.ts';
import { addressOf, type Go } from '../hooks/use-place.ts';
import { VIEWS } from '../views.ts';

export function Header({ view, projects, go }: { view: string; projects: ProjectChoice[]; go: Go }): JSX.Element {
  const { project } = usePage();
  const choices = projects.some(({ key }) => key === project)
    ? projects
    : [{ key: project, name: project }, ...projects];
  const isShared = (name: string): boolean => choices.filter((each) => each.name === name).length > 1;
  return (
    <header>
      <span class="brand">
        <img src="/icon.svg" alt="" width={22} height={22} /> Heed
      </span>
      <nav aria-label="Views">
        {VIEWS.map(({ name, title }, index) => (
          <a
            key={name}
            href={addressOf({ view: name, project })}
            aria-current={name === view ? 'page' : undefined}
            aria-keyshortcuts={`${index + 1}`}
          >
            {title}
          </a>
        ))}
      </nav>
      <select
        aria-label="Project"
        aria-keyshortcuts="p"
        title={project}
        value={project}
        onChange={(event) => go({ view, project: event.currentTarget.value })}
      >
        {choices.map(({ key, name }) => (
          <option key={key} value={key}>
            {isShared(name) ? `${name} (${key})` : name}
          </option>
        ))}
      </select>
    </header>
  );
}
