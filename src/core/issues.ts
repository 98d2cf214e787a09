import type { ZodError } from 'zod';
import { clip } from './format.ts';

const MOST_ISSUES = 5;

/** What a schema found wrong, a sentence for each field. */
export function describeIssues(error: ZodError): string {
  return error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => `${clip(path.length > 0 ? `${path.join('.')}: ${message}` : message, 300)}.`)
    .join(' ');
}
