import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Heading, Segments } from '../parts/controls.tsx';
import { Distilled } from './distilled.tsx';
import { Records } from './records.tsx';
import { Verdicts } from './verdicts.tsx';

const PARTS = { records: Records, distilled: Distilled, verdicts: Verdicts };
const PART_WORDS = [
  ['records', 'Records'],
  ['distilled', 'Distilled'],
  ['verdicts', 'Your verdicts'],
] as const;

export function Intents(): JSX.Element {
  const [part, setPart] = useState<keyof typeof PARTS>('records');
  const Part = PARTS[part];
  return (
    <>
      <Heading title="Intents">What you decided, asked for and wanted, across all your sessions.</Heading>
      <div class="toolbar">
        <Segments label="Which intents" value={part} options={PART_WORDS} onChange={setPart} />
      </div>
      <Part />
    </>
  );
}
