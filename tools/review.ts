import * as z from 'zod';
import { count, oneLine } from '../src/core/format.ts';
import { fitting, MOST_REPLY_CHARACTERS } from '../src/toolkit/fitting.ts';
import type { Form, FormField } from '../src/toolkit/form.ts';
import { projectInput } from '../src/toolkit/inputs.ts';
import { defineTool } from '../src/toolkit/tool.ts';
import { applyRuling, awaitingReview, findSubject } from '../src/workspace/review/reviewables.ts';
import { REVIEW_ACTIONS, type Ruling, type Subject } from '../src/workspace/review/subject.ts';

const LEAVE = 'leave as it is';
const SAME_AS: Record<string, string> = { approve: 'confirm', reject: 'dismiss' };

export default defineTool({
  name: 'review',
  title: 'Ask the person to review',
  description:
    'Asks the person, in a form, to confirm, correct, dismiss or merge a rule, record, intent or example. ' +
    'You only propose: nothing changes unless they accept. With no id, lists what awaits them.',
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  command: {
    name: 'review',
    arguments: ['id', 'action', 'correction'],
    help: 'Confirm, correct or dismiss a rule, record, intent or example. With no id, list what awaits you. For many at once, use `heed ui`.',
  },
  input: z.strictObject({
    project: projectInput,
    id: z.string().trim().max(1000).optional(),
    action: z.preprocess((given) => SAME_AS[String(given)] ?? given, z.enum(REVIEW_ACTIONS)).optional(),
    correction: z.string().max(2000).optional().describe('New wording or label; for merge, the other id'),
    scope: z.enum(['session', 'project', 'personal']).optional(),
  }),
  output: z.object({
    status: z.enum(['applied', 'declined', 'needs_person', 'listed']),
    message: z.string(),
    awaiting: z.array(z.object({ id: z.string(), kind: z.string(), text: z.string(), reason: z.string() })).optional(),
  }),

  async run({ project, id, ...proposed }, { workspace, cwd, ask, longLived }) {
    const site = await workspace.site(project, cwd);
    if (!id) {
      const all = await awaitingReview(workspace, site);
      const awaiting = longLived ? fitting(all, MOST_REPLY_CHARACTERS - 500) : all;
      const shown = awaiting.length < all.length ? `; the first ${awaiting.length} follow` : '';
      return {
        status: 'listed' as const,
        message: `${count(all.length, 'item')} to review in ${site.name}${shown}.`,
        awaiting,
      };
    }
    // An id from a listing of all projects is found without naming its project.
    const others = project ? [] : (await workspace.sites('*', cwd)).filter((each) => each.project !== site.project);
    const subject = await findSubject(workspace, [site, ...others], id, proposed.action);
    const answer = await ask?.(formFor(subject, proposed));
    if (!answer || answer.action === 'cancel') {
      const command = ['heed review', subject.id, proposed.action ?? []].flat().join(' ');
      const message = `Nothing changed: only the person can decide this. They can run \`${command}\` in a terminal, or use \`heed ui\`.`;
      return { status: 'needs_person' as const, message };
    }
    const values = answer.action === 'accept' ? { ...proposed, ...answer.values } : {};
    const action = subject.actions.find((each) => each === values.action);
    if (!action) return { status: 'declined' as const, message: 'Declined, so it was left as it is.' };
    return { status: 'applied' as const, message: applyRuling(subject, { ...values, action }) };
  },

  render: ({ message, awaiting = [] }) =>
    [
      message,
      ...awaiting.map(
        ({ id, kind, text, reason }) => `${id}  ${kind}: ${oneLine(text)}\n${' '.repeat(id.length)}  ${reason}`,
      ),
    ].join('\n'),

  failed: ({ status }) => status === 'needs_person',
});

/** It always has a required field, since a host may accept an empty form without showing it. */
function formFor(subject: Subject, { action, correction, scope }: Partial<Ruling>): Form {
  const options = [...new Set([action ?? [], subject.actions, LEAVE].flat())];
  const fields: FormField[] = [
    {
      name: 'action',
      title: action ? `${action}: is that right?` : 'What should Heed do?',
      options,
      default: action,
      required: true,
    },
  ];
  if (action === 'merge') fields.push({ name: 'correction', title: 'The id to merge it into', default: correction });
  if (subject.actions.includes('correct') && (!action || action === 'correct')) {
    const offered = subject.correction.options?.includes(correction ?? '') === false ? undefined : correction;
    fields.push({ name: 'correction', ...subject.correction, description: 'Only for "correct"', default: offered });
  }
  if (subject.scopes && (!action || action === 'confirm' || action === 'correct')) {
    const offered = subject.scopes.find((each) => each === scope) ?? subject.scopes[0];
    fields.push({
      name: 'scope',
      title: 'Where it holds (personal is every project)',
      options: subject.scopes,
      default: offered,
    });
  }
  return { message: subject.description, fields };
}
