import * as z from 'zod';
import { HeedError } from '../src/core/error.ts';
import { clip } from '../src/core/format.ts';
import { skillPage, skillPages } from '../src/toolkit/skill-pages.ts';
import { defineTool } from '../src/toolkit/tool.ts';

export default defineTool({
  name: 'describe',
  title: 'Explain a tool',
  description:
    "A tool's or engine's skill page: when to use it, how to read it, its blind spots. With no name, the list.",
  annotations: { readOnlyHint: true, openWorldHint: false },
  command: { name: 'describe', arguments: ['name'] },
  input: z.strictObject({ name: z.string().max(200).optional() }),
  output: z.object({
    name: z.string().optional(),
    text: z.string().optional(),
    pages: z.array(z.object({ name: z.string(), summary: z.string() })).optional(),
  }),

  async run({ name }) {
    if (!name) return { pages: skillPages().map((page) => ({ name: page.name, summary: page.summary })) };
    const page = skillPage(name);
    if (page) return { name: page.name, text: page.text };
    const names = skillPages().map((each) => each.name);
    throw new HeedError(`There is no page "${clip(name, 80)}". The pages are ${names.join(', ')}.`);
  },

  render: ({ text, pages = [] }) => text ?? pages.map(({ name, summary }) => `${name}: ${summary}`).join('\n'),
});
