import { pick } from '../src/classify/learner/random.ts';
import { type Fields, fieldsOf, listOf } from '../src/core/json.ts';
import type { Caller } from './clients.ts';
import { BANNED, LANDMARK } from './history/transcripts.ts';
import { NOUNS, repeat, type Wording } from './history/wording.ts';

interface ToolCase {
  label: string;
  /** Made anew for each call, and not timed. No other caller is given the same `ownProject`. */
  input: (wording: Wording, setUp: Caller, ownProject?: string) => Fields | Promise<Fields>;
  isRight: (output: Fields, input: Fields) => boolean;
}

const itemsOf = (value: unknown): Fields[] => listOf(value).map(fieldsOf);
const mentions = (value: unknown, word: unknown): boolean => JSON.stringify(value).toLowerCase().includes(String(word));

function classification(lines: number): ToolCase {
  return {
    label: lines === 1 ? 'a line' : `${lines} lines`,
    input(wording) {
      const texts = repeat(lines - 1, () => wording.personLine());
      texts.push(`Why is the ${wording.noun()} ${wording.noun()} empty?`);
      return { lines: texts.map((text) => ({ text, role: 'user' })) };
    },
    isRight: ({ results }) => listOf(results).length === lines && itemsOf(results).at(-1)?.type === 'question',
  };
}

function digest(budget: number): ToolCase {
  return {
    label: `a budget of ${budget} tokens`,
    input: (wording) => ({ budget: budget - wording.between(0, 50) }),
    isRight: ({ text, tokens }) => mentions(text, BANNED) && Number(tokens) <= budget,
  };
}

function drift(files: number): ToolCase {
  const LINES = 40;
  return {
    label: `a diff of ${files * LINES} lines`,
    input(wording) {
      const added = repeat(files, (index) => {
        const lines = repeat(LINES, () => wording.codeLine());
        if (index === 0) lines[0] = `import client from '${BANNED}';`;
        return `--- /dev/null\n+++ b/src/${wording.hex(7)}.ts\n@@ -0,0 +1,${LINES} @@\n+${lines.join('\n+')}\n`;
      });
      return { diff: added.join('') };
    },
    isRight: ({ findings }) => itemsOf(findings).some(({ quote, line }) => line === 1 && mentions(quote, BANNED)),
  };
}

function recording(lines: number): ToolCase {
  return {
    label: lines === 1 ? 'a line' : `${lines} lines`,
    // The subjects come again, so each call replaces the atoms of the last and the ledger keeps its size.
    input: (wording) => ({ lines: repeat(lines, (index) => `D part${index} k${wording.hex(7)}`) }),
    isRight: ({ accepted, rejected }) => listOf(accepted).length === lines && listOf(rejected).length === 0,
  };
}

function contractRequest(wording: Wording, criteria: number): Fields {
  const names = repeat(criteria, (index) => `names ticket ${index}`);
  const checks = names.map((name, index) => [name, { kind: 'regex', value: `T-${index}\\b` }]);
  return {
    request: `Improve the ${wording.noun()} ${wording.noun()} for release ${wording.hex(7)}`,
    answers: { why: 'Customers cannot find it', success_criteria: names, success_checks: Object.fromEntries(checks) },
  };
}

function elicitation(criteria: number): ToolCase {
  return {
    label: `${criteria} criteria`,
    input: (wording) => contractRequest(wording, criteria),
    isRight: ({ posture, questions }) =>
      posture === 'clarify' && itemsOf(questions).some(({ field }) => field === 'non_goals'),
  };
}

function contractCheck(criteria: number, kilobytes: number): ToolCase {
  return {
    label: `${criteria} criteria on ${kilobytes} kB`,
    async input(wording, setUp) {
      const { contract_id: id } = await setUp.call('elicit_contract', contractRequest(wording, criteria));
      const tickets = repeat(criteria, (index) => `T-${index}`);
      return { contract_id: id, output: [wording.code(kilobytes * 1000), ...tickets].join(' '), full: true };
    },
    isRight: ({ rows }) => itemsOf(rows).filter(({ status }) => status === 'pass').length === criteria,
  };
}

function routing(count: number): ToolCase {
  const tool = (name: string, description: string): Fields => ({ name, description, inputSchema: { type: 'object' } });
  const shop = [
    tool('open_store', 'Open the store'),
    tool('search_products', 'Search the catalog for products'),
    tool('add_to_cart', 'Add a product to the cart'),
    tool('view_cart', 'Show what is in the cart'),
  ];
  return {
    label: `a plan over ${count} tools`,
    input(wording) {
      const others = repeat(count - shop.length, (index) => {
        const subject = `${NOUNS[index % NOUNS.length]} report ${index}`;
        return tool(`print_${subject.replaceAll(' ', '_')}`, `Prints the ${subject} by ${wording.noun()}`);
      });
      return { text: `add ${wording.between(2, 99)} apples to my cart`, pack: 'shop', tools: [...others, ...shop] };
    },
    isRight: ({ plan }) => itemsOf(plan).at(-1)?.tool === 'add_to_cart',
  };
}

/** A small input and a large one for each tool. Tools that write come last, so that they don't slow the others. */
export const TOOL_CASES: Record<string, ToolCase[]> = {
  describe: [
    { label: 'a page', input: () => ({ name: 'drift_check' }), isRight: ({ text }) => mentions(text, 'drift_check') },
    { label: 'the list', input: () => ({}), isRight: ({ pages }) => mentions(pages, 'drift_check') },
  ],
  classify_line: [classification(1), classification(1000)],
  list_intents: [
    {
      label: 'a query',
      async input(wording, setUp) {
        const latest = itemsOf((await setUp.call('list_intents', { project: '*', limit: 50 })).items);
        const words = latest.flatMap(({ summary }) => String(summary).split(' '));
        return {
          project: '*',
          query: pick(
            NOUNS.filter((noun) => words.includes(noun)),
            wording.random,
          ),
        };
      },
      isRight: ({ items }, { query }) =>
        listOf(items).length > 0 && listOf(items).every((item) => mentions(item, query)),
    },
    {
      label: '50 of all records',
      input: (wording) => ({ project: '*', limit: 50, since: `${wording.between(400, 900)}h` }),
      isRight: ({ items, total }) => listOf(items).length === Math.min(50, Number(total)) && Number(total) > 0,
    },
  ],
  intentcode_render: [digest(1200), digest(50_000)],
  drift_check: [drift(1), drift(100)],
  review: [
    {
      label: 'what awaits',
      input: () => ({}),
      isRight: ({ status, awaiting }) => status === 'listed' && listOf(awaiting).length > 0,
    },
    {
      label: 'one record of all projects',
      async input(wording, setUp) {
        const items = itemsOf((await setUp.call('list_intents', { project: '*', query: LANDMARK })).items);
        return { id: items[wording.between(0, items.length - 1)]?.id, action: 'confirm' };
      },
      isRight: ({ status }) => status === 'needs_person',
    },
  ],
  route_message: [routing(4), routing(150)],
  distill_intents: [
    {
      label: '`next`, with a job out',
      input: (_wording, _setUp, project) => ({ action: 'next', project }),
      isRight: ({ job, messages }) => typeof job === 'string' && listOf(messages).length > 0,
    },
    {
      label: 'the status of all projects',
      input: () => ({ action: 'status', project: '*' }),
      isRight: ({ cost }) => Number(fieldsOf(cost).tokens) > 0,
    },
  ],
  elicit_contract: [elicitation(2), elicitation(40)],
  check_contract: [contractCheck(2, 1), contractCheck(20, 90)],
  intentcode_record: [recording(1), recording(200)],
};
