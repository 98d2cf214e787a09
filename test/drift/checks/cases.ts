import { describe, expect, test } from 'vitest';
import type { Change, Surroundings } from '../../../src/drift/change/change.ts';
import { changeOfCommand } from '../../../src/drift/change/command.ts';
import { changeOfDiff } from '../../../src/drift/change/diff.ts';
import { checkSchema } from '../../../src/drift/check-schema.ts';
import type { Check } from '../../../src/drift/check.ts';
import { findViolations } from '../../../src/drift/find.ts';

export function project(files: Record<string, string> = {}, branch = 'topic'): Surroundings {
  return {
    root: '/home/dev/shop',
    cwd: '/home/dev/shop',
    branch: () => branch,
    readFile: (path) => (Object.hasOwn(files, path) ? files[path] : undefined),
    listFiles: () => Object.keys(files),
  };
}

/** `$ command`, or `[new |deleted ]path: lines` with ` ¶` between the lines of a hunk and ` § ` between files. */
function changeOf(text: string, surroundings = project()): Change {
  if (text.startsWith('$ ')) return changeOfCommand(text.slice(2), surroundings);
  const diffs = text.split(' § ').map((part) => {
    const [, state, path, body = ''] = /^(?:(new|deleted) )?(.+?): (.*)$/s.exec(part) ?? [];
    const [before, after] = [
      state === 'new' ? '/dev/null' : `a/${path}`,
      state === 'deleted' ? '/dev/null' : `b/${path}`,
    ];
    return `--- ${before}\n+++ ${after}\n${state ? '@@ -0,0 +1 @@' : '@@ -20 +20 @@'}\n${body.replaceAll(' ¶', '\n')}\n`;
  });
  return changeOfDiff(diffs.join(''));
}

export function violations(check: Check, text: string, surroundings = project()) {
  return findViolations([{ checks: [check] }], changeOf(text, surroundings), surroundings);
}

interface Cases {
  valid?: string[];
  invalid?: string[];
  files?: Record<string, string>;
  branch?: string;
}

export function cases(check: Check, { valid = [], invalid = [], files, branch }: Cases) {
  describe(JSON.stringify(check), () => {
    const flagged = (text: string) => violations(checkSchema.parse(check), text, project(files, branch)).length > 0;
    if (valid.length > 0) test('passes what keeps to it', () => expect(valid.filter(flagged)).toEqual([]));
    if (invalid.length > 0)
      test('flags what breaks it', () => expect(invalid.filter((text) => !flagged(text))).toEqual([]));
  });
}
