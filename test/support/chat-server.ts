import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { write } from './home.ts';

/** The rows of a prompt's `<heed-NAME>` section. */
export function rowsIn(prompt, name) {
  const lines = prompt.split('\n');
  const start = lines.indexOf(`<heed-${name}>`);
  return start < 0 ? [] : lines.slice(start + 1, lines.indexOf(`</heed-${name}>`)).map((line) => JSON.parse(line));
}

/**
 * An OpenAI-compatible server on loopback, for the rest of the test. `reply(prompt, number)` gives an answer as an
 * object, raw content as a string, or a function that is handed the response.
 */
export async function chatServer(reply) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const prompt = body.messages.at(-1).content;
    const answer = await chat.reply(
      prompt,
      requests.push({ url: request.url, headers: request.headers, body, prompt }),
    );
    if (typeof answer === 'function') return answer(response);
    const content = typeof answer === 'string' ? answer : JSON.stringify(answer);
    response.end(JSON.stringify({ choices: [{ finish_reason: 'stop', message: { role: 'assistant', content } }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  const executor = { kind: 'openai', url: `http://127.0.0.1:${server.address().port}/v1`, model: 'scripted' };
  const chat = { executor, requests, reply, close };
  return chat;
}

export const configure = (home, settings) => write(path.join(home.data, 'config.json'), JSON.stringify(settings));
