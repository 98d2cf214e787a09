import type { Tool } from '../src/toolkit/tool.ts';

/** Every tool, in the order of the listing. */
export const LOADERS: Record<string, () => Promise<Tool>> = {
  intentcode_render: async () => (await import('./intentcode-render.ts')).default,
  drift_check: async () => (await import('./drift-check.ts')).default,
  list_intents: async () => (await import('./list-intents.ts')).default,
  elicit_contract: async () => (await import('./elicit-contract.ts')).default,
  check_contract: async () => (await import('./check-contract.ts')).default,
  intentcode_record: async () => (await import('./intentcode-record.ts')).default,
  classify_line: async () => (await import('./classify-line.ts')).default,
  distill_intents: async () => (await import('./distill-intents.ts')).default,
  route_message: async () => (await import('./route-message.ts')).default,
  review: async () => (await import('./review.ts')).default,
  describe: async () => (await import('./describe.ts')).default,
};
