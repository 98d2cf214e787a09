// Rebuilds the model of the `conversation` pack from training/. With --check, only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { hintsFor } from '../src/classify/labels.ts';
import { fit, type Schedule } from '../src/classify/learner/fit.ts';
import { packNetwork, packWeights } from '../src/classify/learner/model-file.ts';
import { seededRandom } from '../src/classify/learner/random.ts';
import { matchRules } from '../src/classify/rules/match.ts';
import { readExamples } from './training/examples.ts';
import { fitNetwork } from './training/fit-network.ts';
import { withVariants } from './training/variants.ts';
import { wordSalads } from './training/word-salads.ts';

const MODEL_FILE = new URL('../src/classify/conversation.model.json', import.meta.url);
const SEED = 20_270_101;
/** More make the file slower to load, and the answers no better. */
const MAX_FEATURES = 20_000;
const SCHEDULE: Schedule = { epochs: 3, warmUpEpochs: 1, learningRate: 0.14, dropout: 0.4 };

const random = seededRandom(SEED);
const examples = readExamples();
const labels = [...new Set(examples.map(({ label }) => label))].sort();
const lines = withVariants(examples, random);
// The linear model sees every line first, so it alone must know text that says nothing.
const lessons = [...lines, ...wordSalads(examples, random)].map(({ text, label, role }) => ({
  text,
  label,
  hints: hintsFor(role, matchRules(text, role)),
}));
const linear = fit(lessons, labels, MAX_FEATURES, random, SCHEDULE);
const network = fitNetwork(
  lines.filter(({ role }) => role === 'user'),
  labels,
  random,
);

const json = `${JSON.stringify({ linear: packWeights(linear), network: packNetwork(network) }, null, 2)}\n`;
if (process.argv.includes('--check')) {
  if (readFileSync(MODEL_FILE, 'utf8') !== json) throw new Error('The model file is out of date. Run `npm run train`.');
} else writeFileSync(MODEL_FILE, json);
console.log(`Learned ${examples.length} examples as ${lessons.length} lines. The model has ${json.length} bytes.`);
