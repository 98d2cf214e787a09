import { fieldsOf } from '../../core/json.ts';
import type { Environment } from '../../workspace/environment.ts';
import { hostNamed } from '../table.ts';
import { Responder } from './responder.ts';

const responders = new WeakMap<Environment, Responder>();

/**
 * Answers an `mcp_tool` hook. An agent may be able to call it too, so it only judges tool calls:
 * a prompt that came this way could put words in the person's mouth.
 */
export async function answerInServer(
  environment: Environment,
  input: unknown,
): Promise<{ text: string; session?: string }> {
  const payload = fieldsOf(input);
  const host = hostNamed(payload.host);
  const event = host?.read(payload);
  if (!host || event?.moment !== 'before_tool') return { text: '{}' };
  const responder = responders.get(environment) ?? new Responder(environment);
  responders.set(environment, responder);
  return { text: (await responder.answer(host, event)) || '{}', session: event.session || undefined };
}
