import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const idOf = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

/** Every string in a value, a line each. */
function textIn(value) {
  if (typeof value === 'string') return value;
  return typeof value === 'object' && value !== null ? Object.values(value).map(textIn).filter(Boolean).join('\n') : '';
}

/** Anthropic's Messages API. */
const messages = {
  isCompaction: (body) => /detailed summary of/i.test(textIn(body.messages.findLast(({ role }) => role === 'user'))),
  resultsIn: (body) =>
    body.messages
      .flatMap(({ content }) => content)
      .filter((block) => block.type === 'tool_result')
      .map((block) => textIn(block.content)),
  events({ tool, input = {}, text, tokens = 100 }, { model }) {
    const usage = { input_tokens: tokens, output_tokens: 5 };
    const block = tool ? { type: 'tool_use', id: idOf('toolu'), name: tool, input: {} } : { type: 'text', text: '' };
    const delta = tool
      ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
      : { type: 'text_delta', text };
    return [
      {
        type: 'message_start',
        message: { id: idOf('msg'), type: 'message', role: 'assistant', model, content: [], usage },
      },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
};

/** OpenAI's Responses API. A step whose input is a string calls a free-form tool. */
const responses = {
  isCompaction: (body) => /CONTEXT CHECKPOINT COMPACTION/.test(textIn(body.input.at(-1))),
  resultsIn: (body) =>
    body.input.filter(({ type }) => type?.endsWith('call_output')).map(({ output }) => textIn(output)),
  events({ tool, input = {}, namespace, text, tokens = 100 }) {
    const id = idOf('resp');
    const call = { call_id: idOf('call'), name: tool, namespace };
    const item = !tool
      ? { type: 'message', role: 'assistant', id: idOf('msg'), content: [{ type: 'output_text', text }] }
      : typeof input === 'string'
        ? { type: 'custom_tool_call', ...call, input }
        : { type: 'function_call', ...call, arguments: JSON.stringify(input) };
    const usage = { input_tokens: tokens, output_tokens: 5, total_tokens: tokens + 5 };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id, usage } },
    ];
  },
};

const DIALECTS = { '/v1/messages': messages, '/v1/responses': responses };

/**
 * A model on loopback, for the rest of the test. Each request that offers tools gets the next step: `{ text }` or
 * `{ tool, input }`, with `tokens` to claim a context of that size. When the steps run out, it says "Done.".
 */
export async function scriptedModel(steps = []) {
  const left = [...steps];
  const requests = [];
  const server = createServer(async (request, response) => {
    const dialect = DIALECTS[new URL(request.url, 'http://model').pathname];
    if (!dialect || request.method !== 'POST') return response.writeHead(404).end();
    const body = await json(request);
    const kind = dialect.isCompaction(body) ? 'compaction' : body.tools?.length ? 'turn' : 'aside';
    requests.push({ kind, body, text: textIn(body.messages ?? body.input), results: dialect.resultsIn(body) });
    const step = (kind === 'turn' && left.shift()) || {
      text: kind === 'compaction' ? '<summary>Some work.</summary>' : 'Done.',
    };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of dialect.events(step, body))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, left };
}

/** What a model was sent: each request of the conversation, and the tool results that the last one held. */
export function sentTo({ requests, left }) {
  const turns = requests.filter(({ kind }) => kind === 'turn');
  return { requests, turns, results: turns.at(-1)?.results ?? [], stepsLeft: left.length };
}
