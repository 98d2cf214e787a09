import { expect } from 'vitest';
import { rowsIn } from '../support/chat-server.ts';
import { connect } from '../support/client.ts';

export const CSV = 'Add a CSV export to the orders page';
export const LOGIN = 'Fix the login redirect on Safari';

export const proposal = (intent, citations, rest = {}) => ({
  intent,
  reasoning: 'The person asked for it.',
  basis: 'explicit',
  confidence: 9,
  citations: citations.map(([message, excerpt]) => ({ message, excerpt })),
  ...rest,
});

/** A citation of these words, in the message of the job that has them. */
export const cite = ({ messages }, words) => [messages.find(({ text }) => text.includes(words)).id, words];

/** Takes the first sentence of each of the person's messages for an intent. */
function faithful(messages) {
  const firsts = messages.filter(({ role }) => role === 'user').map(({ id, text }) => [id, text.split('. ')[0]]);
  return { intents: firsts.map((citation) => proposal(citation[1], [citation])) };
}

export const faithfulTo = (prompt) => faithful(rowsIn(prompt, 'messages'));

/** Sessions that each fill a chunk of 2,000 bytes. */
export function longSessions(home, topics) {
  const padding = 'It has to work well for all of our customers. '.repeat(25);
  return topics.map((topic) => home.session().say(`Build the ${topic} report. ${padding}`));
}

export async function distiller(home, options) {
  const client = await connect(home, options);
  const distill = (action, rest) => client.call('distill_intents', { action, ...rest });
  const list = async (rest) => (await client.call('list_intents', { view: 'distilled', ...rest })).items;
  return {
    ...client,
    distill,
    list,
    summaries: async (rest) => (await list(rest)).map(({ summary }) => summary).sort(),
    submit: ({ job }, intents, rest) => distill('submit', { job, answer: { intents, ...rest } }),
    /** Answers every job faithfully, and returns them. */
    async drain(first) {
      const jobs = [];
      for (let job = await distill('next', first); job.job; job = await distill('next')) {
        jobs.push(job);
        await distill('submit', { job: job.job, answer: faithful(job.messages) });
      }
      return jobs;
    },
    async run(rest) {
      await distill('run', rest);
      await expect.poll(async () => (await distill('status')).state, { timeout: 60_000 }).not.toBe('running');
      return distill('status');
    },
  };
}
