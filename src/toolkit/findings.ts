import * as z from 'zod';
import { oneLine } from '../core/format.ts';
import { VERSION } from '../core/package.ts';
import { type Finding, LEVELS } from '../workspace/drift/findings.ts';

export const citationOutput = z.object({
  id: z.string(),
  rule: z.string(),
  quote: z.string(),
  said: z.string().nullable(),
  rules_file: z.string().optional(),
});

export const findingOutput = citationOutput.extend({
  check: z.string(),
  file: z.string().nullable(),
  line: z.int().nullable(),
  evidence: z.string(),
  level: z.enum(LEVELS),
});

export function renderCitation({ id, rule, quote, said, rules_file: file }: z.output<typeof citationOutput>): string {
  const words = quote ? `: "${oneLine(quote)}"` : '';
  const source = file ? `in ${file}` : said ? `said ${said}` : "not in the person's words";
  return `${oneLine(rule)} (id ${id}), ${source}${words}`;
}

export function renderPlace({ file, line }: Finding): string {
  return file === null ? 'command' : oneLine([file, line ?? []].flat().join(':'));
}

export function renderFinding(finding: Finding): string {
  return `${finding.level}: ${renderPlace(finding)}: ${finding.evidence}\n  breaks ${renderCitation(finding)}`;
}

/** SARIF 2.1.0, for code scanning. */
export function renderSarif(findings: Finding[]): string {
  const rules = [...new Map(findings.map(({ id, rule }) => [id, { id, shortDescription: { text: rule } }])).values()];
  const results = findings.map((finding) => {
    const { id, level, file, line, evidence } = finding;
    const artifactLocation = { uri: file?.split('/').map(encodeURIComponent).join('/') };
    return {
      ruleId: id,
      level: level === 'note' ? 'note' : 'error',
      message: { text: `${evidence} breaks ${renderCitation(finding)}` },
      locations: file === null ? [] : [{ physicalLocation: { artifactLocation, region: { startLine: line ?? 1 } } }],
    };
  });
  const runs = [{ tool: { driver: { name: 'Heed', version: VERSION, rules } }, results }];
  return JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs }, null, 2);
}
