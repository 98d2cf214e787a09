import type { Check } from '../drift/check.ts';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const FILE_ACTIONS = { create: 'creating', modify: 'changing', delete: 'deleting' };

/** What some checks catch, such as "running git commit on main". */
export function checksInWords(checks: Check[]): string {
  const all = [...new Set(checks.map(checkInWords))];
  const covers = (wide: string, narrow: string): boolean =>
    wide.startsWith(`${narrow}, `) || wide.startsWith(`${narrow} or `);
  const hasExceptions = checks.some((check) => check.kind === 'command' && check.unless?.length);
  return (
    all.filter((narrow) => !all.some((wide) => covers(wide, narrow))).join('; ') +
    (hasExceptions ? ' (some uses are allowed)' : '')
  );
}

function checkInWords(check: Check): string {
  const reach =
    'in' in check || 'except_in' in check ? clause('in', check.in) + clause('outside', check.except_in) : '';
  return caughtBy(check) + reach + ('except' in check ? clause('but not', check.except) : '');
}

function caughtBy(check: Check): string {
  switch (check.kind) {
    case 'dependency':
      return `adding or importing ${check.names ? EITHER.format(check.names) : 'a new dependency'}`;
    case 'command':
      return [
        `running ${check.run === '*' ? 'anything' : check.run}`,
        clause('with', check.flags),
        clause('on', check.args),
        clause('on', check.branches),
        clause('piped to', check.piped_to),
      ].join('');
    case 'path':
      return `${EITHER.format(check.actions?.map((action) => FILE_ACTIONS[action]) ?? ['touching'])} ${EITHER.format(check.paths)}`;
    case 'construct':
      return `writing ${check.name}`;
    case 'text':
      return `writing ${check.name ?? check.literal ?? `text that matches ${check.pattern}`}`;
    case 'boundary':
      return `importing ${EITHER.format(check.imports)}`;
    case 'number':
      return `${check.name} that is not ${check.op === '=' ? '' : `${check.op} `}${check.value}${check.unit ?? ''}`;
  }
}

function clause(lead: string, items: string[] | undefined): string {
  return items?.length ? ` ${lead} ${EITHER.format(items)}` : '';
}
