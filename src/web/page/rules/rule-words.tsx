import type { JSX } from 'preact';
import { splitLine } from '../../../intentcode/parse.ts';
import { inPlainWords } from '../../../intentcode/plain.ts';

/** A line of IntentCode in plain words, with what it says set apart from what kind of rule it is. */
export function RuleWords({ line }: { line: string }): JSX.Element {
  const parsed = splitLine(line);
  if (!('atom' in parsed)) return <b>{line}</b>;
  const [opening, ...rest] = inPlainWords(parsed.atom).split(': ');
  return (
    <>
      <span class="opening">{opening}:</span> <b dir="auto">{rest.join(': ')}</b>
    </>
  );
}
