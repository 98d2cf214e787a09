// Rebuilds the model of the `conversation` pack from training/conversation. With --check, only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { hintsFor } from '../src/classify/labels.ts';
import { packWeights } from '../src/classify/learner/model-file.ts';
import { train } from '../src/classify/learner/train.ts';
import { matchRules } from '../src/classify/rules/match.ts';
import { readExamples } from './training/examples.ts';
import { withVariants } from './training/variants.ts';

const MODEL_FILE = new URL('../src/classify/conversation.model.json', import.meta.url);
/** More make the file slower to load, and the answers no better. */
const MAX_FEATURES = 24_000;
/** Real lines are harder than the examples, so this was fitted on them: see docs/classification.md. */
const SHARPNESS = 0.62;

const examples = readExamples();
const weights = train(examples, {
  maxFeatures: MAX_FEATURES,
  sharpness: SHARPNESS,
  expand: (some, random) =>
    withVariants(some, random).map(({ text, label, role }) => ({
      text,
      label,
      hints: hintsFor(role, matchRules(text, role)),
    })),
});
const json = `${JSON.stringify(packWeights(weights), null, 2)}\n`;
if (process.argv.includes('--check')) {
  if (readFileSync(MODEL_FILE, 'utf8') !== json) throw new Error('The model file is out of date. Run `npm run train`.');
} else writeFileSync(MODEL_FILE, json);
console.log(`Learned ${examples.length} examples: ${weights.features.length} features, ${json.length} bytes.`);
