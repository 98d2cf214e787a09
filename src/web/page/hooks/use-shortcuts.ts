import { useEffect } from 'preact/hooks';

const ROW = '.row';
const STEPS: Record<string, number> = { j: 1, k: -1 };

/** J and K move between rows. Any other key works the control that names it in `aria-keyshortcuts`. */
export function useShortcuts(): void {
  useEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}

function onKey(event: KeyboardEvent): void {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
  if (target.matches('input, textarea, select')) {
    if (key === 'Escape' && !event.defaultPrevented) target.blur();
    return;
  }
  const row = target.closest<HTMLElement>(ROW);
  const step = STEPS[key];
  if (step) {
    const rows = [...document.querySelectorAll<HTMLElement>(ROW)];
    rows[row ? rows.indexOf(row) + step : 0]?.focus();
    return;
  }
  // A held key must not give a verdict on row after row.
  if (event.repeat) return;
  const named = document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  const control = [...named].find((each) => [row, null].includes(each.closest(ROW)));
  if (!control) return;
  event.preventDefault();
  if (control.matches('input, textarea, select')) control.focus();
  else control.click();
}
