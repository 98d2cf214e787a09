const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const UTC_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** `3 Jun 2026`. A moment is shown in the person's time zone, and a bare date as it is. */
export function dateOf(time: number | string): string {
  return (typeof time === 'string' && !time.includes('T') ? UTC_DAY : DAY).format(new Date(time));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A line of details, without the ones that do not apply. */
export function details(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}
