import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { codeOf, HeedError, messageOf } from '../core/error.ts';
import { clip } from '../core/format.ts';
import { redact } from '../core/redact.ts';
import { BadAnswer, type Driver, type ExecutorSettings, jsonIn } from './executor.ts';

const BUSY = [429, 502, 503];
const MOST_RETRIES = 2;
const LONGEST_WAIT_SECONDS = 20;
const MOST_REPLY_BYTES = 4_000_000;

const MENDS: Record<number, string> = {
  401: 'Check the key in the variable that executor.api_key_env names',
  403: 'Check the key in the variable that executor.api_key_env names',
  404: 'Check executor.model, and that executor.url ends where /chat/completions begins, as in /v1',
  429: 'Try again later, or lower distill.max_concurrent_runs',
};

const choice = z.object({ finish_reason: z.string().nullish(), message: z.object({ content: z.string().nullish() }) });
const completion = z.object({ choices: z.tuple([choice], choice) });

export const askOpenAi: Driver = async ({ system, prompt, schema }, settings, signal) => {
  const body = JSON.stringify({
    model: settings.model,
    messages: [
      // Some servers enforce the schema without showing it to the model, and some ignore it.
      { role: 'system', content: `${system}\n\nAnswer with JSON alone, to this schema: ${JSON.stringify(schema)}` },
      { role: 'user', content: prompt },
    ],
    response_format: { type: 'json_schema', json_schema: { name: 'answer', schema } },
  });
  const url = new URL(settings.url ?? '');
  url.pathname = `${url.pathname.replace(/\/(?:chat\/completions\/?)?$/, '')}/chat/completions`;
  const headers = { 'content-type': 'application/json', ...authorization(settings) };
  for (let retries = 0; ; retries++) {
    // A redirect would carry the person's words to a host that they did not name.
    const { response, text } = await exchange(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    if (response.ok) return answerIn(text);
    const wait = Number(response.headers.get('retry-after') ?? 2 ** retries);
    if (!BUSY.includes(response.status) || retries === MOST_RETRIES || !(wait <= LONGEST_WAIT_SECONDS)) {
      const key = process.env[settings.api_key_env ?? ''];
      const said = clip(redact(key ? text.replaceAll(key, '[key]') : text), 200);
      const mend = MENDS[response.status] ?? 'Check the server and the executor setting';
      throw new HeedError(`${url.origin} answered ${response.status}${said && ` (${said})`}. ${mend}.`);
    }
    await sleep(wait * 1000, undefined, { signal });
  }
};

function authorization({ api_key_env: name }: ExecutorSettings): { authorization?: string } {
  if (!name) return {};
  const key = process.env[name]?.trim();
  if (key && /^[!-~]+$/.test(key)) return { authorization: `Bearer ${key}` };
  throw new HeedError('The variable that executor.api_key_env names holds no key. Set it where Heed is started.');
}

async function exchange(url: URL, request: RequestInit): Promise<{ response: Response; text: string }> {
  try {
    const response = await fetch(url, request);
    let bytes = 0;
    const bounded = new TransformStream<Uint8Array>({
      transform(chunk, stream) {
        if ((bytes += chunk.length) > MOST_REPLY_BYTES) throw new Error('its reply is over 4 MB');
        stream.enqueue(chunk);
      },
    });
    return { response, text: await new Response(response.body?.pipeThrough(bounded)).text() };
  } catch (error) {
    const cause = (error instanceof Error && codeOf(error.cause)) || messageOf(error);
    throw new HeedError(
      `The request to ${url.origin} failed (${cause}). Check that the server runs, and executor.url.`,
    );
  }
}

function answerIn(reply: string): unknown {
  const { data } = completion.safeParse(jsonIn(reply));
  if (!data)
    throw new HeedError('The reply is not a chat completion. Check that executor.url is an OpenAI-compatible API.');
  const [{ finish_reason, message }] = data.choices;
  if (finish_reason === 'length') throw new BadAnswer('The answer was cut off at the length limit of the model.');
  return jsonIn(message.content ?? '');
}
