import { isAbsolute } from 'node:path';
import * as z from 'zod';

const common = {
  model: z.string().trim().min(1).max(200).optional(),
  timeout_seconds: z.number().positive().max(3600).optional(),
  contract_advice: z.boolean().optional(),
  judge_drift: z.boolean().optional(),
  routing: z.boolean().optional(),
};

const client = z.strictObject({
  ...common,
  kind: z.enum(['claude', 'codex']),
  command: z
    .string()
    .min(1)
    .refine(
      (command) => isAbsolute(command) || !/[\\/]/.test(command),
      'must be the name of a program or an absolute path',
    )
    .optional(),
  args: z.array(z.string()).max(50).optional(),
});

const endpoint = z.strictObject({
  ...common,
  kind: z.literal('openai'),
  model: common.model.unwrap(),
  url: z
    .url({
      protocol: /^https?$/,
      abort: true,
      error: 'must be an http or https URL, such as http://localhost:11434/v1',
    })
    .refine((url) => !new URL(url).username && !new URL(url).password, 'must hold no credentials: use api_key_env'),
  api_key_env: z
    .string()
    .regex(/^[A-Za-z_]\w{0,99}$/, 'must be the name of an environment variable, not the key itself')
    .optional(),
});

export const executorSetting = z.discriminatedUnion('kind', [client, endpoint]);

export const distillSetting = z
  .strictObject({
    every_minutes: z.number().min(0).max(10_080),
    all_projects: z.boolean(),
    inputs: z.array(z.string().trim().toLowerCase()).min(1).max(20),
    max_pass_tokens: z.int().min(1000),
    max_chunk_bytes: z.int().min(2000).max(655_360),
    max_concurrent_runs: z.int().min(1).max(8),
    max_chunk_attempts: z.int().min(1).max(10),
    max_revised_intents: z.int().min(1).max(1000),
  })
  .partial();
