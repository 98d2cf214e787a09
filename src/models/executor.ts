import { HeedError } from '../core/error.ts';
import { parseJson } from '../core/json.ts';

interface Question {
  system: string;
  prompt: string;
  /** A JSON Schema of an object. Hosted models want every property required, and no others allowed. */
  schema: object;
  /** Milliseconds to wait, for a caller that has less patience than the settings. */
  patience?: number;
}

/** A model that the person configured. */
export interface Executor {
  /** The answer as parsed JSON, which the caller still has to check. Every failure is a `HeedError`. */
  ask(question: Question): Promise<unknown>;
}

export interface ExecutorSettings {
  kind: 'claude' | 'codex' | 'openai';
  command?: string;
  args?: string[];
  model?: string;
  url?: string;
  api_key_env?: string;
  timeout_seconds?: number;
}

/** One way to reach a model. It gives up when the signal aborts. */
export type Driver = (question: Question, settings: ExecutorSettings, signal: AbortSignal) => Promise<unknown>;

/** The model was reached and answered, but not in the form asked for. Asking again may help. */
export class BadAnswer extends HeedError {}

/** Reads the JSON object in an answer. Small models put thoughts, prose or a code fence around it. */
export function jsonIn(answer: string): unknown {
  const text = answer.trimStart().startsWith('<think>') ? answer.slice(answer.indexOf('</think>') + 1) : answer;
  const json = parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (json === undefined) throw new BadAnswer('The answer is not valid JSON.');
  return json;
}
