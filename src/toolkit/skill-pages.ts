import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../core/package.ts';

export interface SkillPage {
  name: string;
  /** The page's first paragraph. */
  summary: string;
  text: string;
}

/** An engine or a command is explained on its tool's page. */
const OTHER_NAMES: Record<string, string> = {
  classify: 'classify_line',
  classification: 'classify_line',
  list: 'list_intents',
  records: 'list_intents',
  render: 'intentcode_render',
  intentcode: 'intentcode_render',
  record: 'intentcode_record',
  drift: 'drift_check',
  contract: 'elicit_contract',
  contracts: 'elicit_contract',
  intent_engine: 'elicit_contract',
  check: 'check_contract',
  distill: 'distill_intents',
  distillation: 'distill_intents',
  route: 'route_message',
  routing: 'route_message',
};

export function skillPages(): SkillPage[] {
  return readdirSync(packageFile('tools'))
    .filter((file) => file.endsWith('.md'))
    .sort()
    .map((file) => {
      const text = readFileSync(packageFile(`tools/${file}`), 'utf8').trim();
      const summary = text.split(/\r?\n\r?\n/)[1]?.replace(/\s+/g, ' ') ?? '';
      return { name: file.slice(0, -'.md'.length).replaceAll('-', '_'), summary, text };
    });
}

export function skillPage(name: string): SkillPage | undefined {
  const wanted = name.trim().toLowerCase().replaceAll('-', '_');
  return skillPages().find((page) => page.name === wanted || page.name === OTHER_NAMES[wanted]);
}
