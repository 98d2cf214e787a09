/** `1 rule`, `1,200 rules`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} ${amount === 1 ? noun : plural}`;
}

/** The UTC day, as `2027-01-02`. */
export function dayOf(time: number | string): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The UTC minute, as `2027-01-02 09:30`. */
export function minuteOf(time: number | string): string {
  return new Date(time).toISOString().slice(0, 16).replace('T', ' ');
}

/** Text on one line, without the control characters that would steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function withStraightQuotes(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** The start of a text, without half of a surrogate pair. */
export function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

/** At most `length` characters of a text as it is, then `…` if there was more. */
export function shortened(text: string, length: number): string {
  return text.length > length ? `${cut(text, length)}…` : text;
}

/** Text on one line and within a length, with `…` where it was cut. */
export function clip(text: string, length: number): string {
  const line = oneLine(text);
  return line.length <= length ? line : `${cut(line, length - 1)}…`;
}
