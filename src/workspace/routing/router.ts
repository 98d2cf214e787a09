import type { Answer, Guess } from '../../classify/stages.ts';
import type { AnswerSource, Classification } from '../../classify/types.ts';
import { HeedError } from '../../core/error.ts';
import type { Helpers, Verdict } from '../../route/classifier.ts';
import { CHAT, DirectChooser } from '../../route/direct.ts';
import { noPlan, planFor, type Planned } from '../../route/plan.ts';
import { type ListedTool, profileOf } from '../../route/tools/profile.ts';
import { type LoadedPack, loadPack } from '../packs/trained.ts';
import { chosenPack, NO_PACK, packName, SHOP } from '../packs/files.ts';
import { type Channel, keepAnswer, memoryOf } from './examples.ts';
import type { Option } from './ask-model.ts';
import type { Settings } from '../settings/schema.ts';
import type { Workspace } from '../workspace.ts';

export interface RouteRequest {
  text: string;
  pack?: string;
  tools?: ListedTool[];
  state?: Record<string, unknown>;
}

export interface Route extends Planned {
  pack: string;
  intent: string;
  source: AnswerSource;
  confidence: number;
  /** The guarded intent that the model guessed, and that the message did not ask for in explicit words. */
  withheld?: string;
  /** The id under which `review` finds the model's answer. */
  example?: string;
}

/** The two ways to route: by a pack's intents, or straight to a tool. */
interface Router {
  name: string;
  version: string;
  options(): Option[];
  isGuarded(label: string): boolean;
  classify(helpers: Helpers): Verdict;
  /** The calibrated chance of a label, as the pack's own learner sees it. */
  chanceOf(label: string): number;
  plan(label: string): Planned;
}

export type PackClassification = Omit<Classification, 'type'> & { type: string };

export const LONGEST_MESSAGE = 10_000;
const AUTO_APPROVE = 0.85;

export async function routeMessage(workspace: Workspace, project: string, request: RouteRequest): Promise<Route> {
  const name = packName(request.pack || chosenPack(workspace, project) || (request.tools?.length ? NO_PACK : SHOP));
  const router = await (name === NO_PACK
    ? directRouter(workspace, request)
    : packRouter(workspace, project, name, request));
  const channel: Channel = { store: workspace.store, project, pack: router.name, version: router.version };
  const settings = await workspace.settings.read();
  const { label, source, confidence, guess, trouble } = await decide(router, request.text, channel, settings);

  const threshold = settings.auto_approve ?? AUTO_APPROVE;
  const example =
    guess &&
    keepAnswer(
      channel,
      request.text,
      { label: guess.label, confidence: rounded(guess.confidence) },
      {
        guarded: router.isGuarded(guess.label),
        sure: threshold !== false && router.chanceOf(guess.label) >= threshold,
      },
    );
  const withheld = source === 'fallback' ? guess?.label : undefined;
  const planned = source === 'fallback' ? noPlan(whyFallback(withheld)) : router.plan(label);
  const note = [trouble, planned.note].filter(Boolean).join(' ') || undefined;
  return {
    pack: router.name,
    intent: label,
    source,
    confidence: rounded(confidence),
    ...planned,
    note,
    withheld,
    example: example?.id,
  };
}

/** A line's intent in a pack, with nothing stored and no outside model asked. */
export async function lineClassifier(
  workspace: Workspace,
  project: string,
  name: string,
  wordsOnly = false,
): Promise<(text: string, builtIn: Classification) => PackClassification> {
  const pack = await loadPack(workspace, name);
  const { classifier, version } = pack;
  const memory = memoryOf({ store: workspace.store, project, pack: pack.name, version });
  return (text, builtIn) => {
    const base = classifier.pack.base && { ...builtIn, label: builtIn.type };
    const { label, source, confidence } = classifier.classify(text.slice(0, LONGEST_MESSAGE), {
      memory,
      wordsOnly,
      base,
    });
    const details = base?.label === label ? builtIn : { rule: null };
    return { ...details, type: label, source, confidence: rounded(confidence) };
  };
}

/** The configured model is asked only where words and memory have no answer. If it fails, the local one answers. */
async function decide(
  router: Router,
  text: string,
  channel: Channel,
  settings: Settings,
): Promise<Verdict & { trouble?: string }> {
  const memory = memoryOf(channel);
  const local = router.classify({ memory });
  if (!settings.executor?.routing || local.source === 'words' || local.source === 'memory' || !text.trim())
    return local;
  const [{ executorOf }, { askForLabel }] = await Promise.all([
    import('../../models/index.ts'),
    import('./ask-model.ts'),
  ]);
  try {
    const executor = executorOf(settings);
    const guess: Guess | undefined = executor && (await askForLabel(executor, text, router.options()));
    return guess ? router.classify({ memory, model: () => guess }) : local;
  } catch (error) {
    if (!(error instanceof HeedError)) throw error;
    return { ...local, trouble: `The configured model failed, so the local one answered. ${error.message}` };
  }
}

async function packRouter(
  workspace: Workspace,
  project: string,
  name: string,
  { text, tools, state = {} }: RouteRequest,
): Promise<Router> {
  const pack = await loadPack(workspace, name);
  const { classifier } = pack;
  const base = await baseAnswer(workspace, project, pack, text);
  return {
    name: pack.name,
    version: pack.version,
    options: () => [...classifier.intents.values()],
    isGuarded: (label) => classifier.intents.get(label)?.guarded === true,
    classify: (helpers) => classifier.classify(text, { ...helpers, base }),
    chanceOf(label) {
      const own = base ?? (classifier.isCalibrated ? classifier.guess(text) : null);
      return own?.label === label ? own.confidence : 0;
    },
    plan(label) {
      const intent = classifier.intents.get(label);
      if (!tools || !intent || label === classifier.pack.fallback) return noPlan();
      return planFor(classifier, intent, text, tools.map(profileOf), state);
    },
  };
}

async function baseAnswer(
  workspace: Workspace,
  project: string,
  pack: LoadedPack,
  text: string,
): Promise<Answer | undefined> {
  if (!pack.classifier.pack.base) return undefined;
  const [{ classifyLine }, { engineOf }] = await Promise.all([
    import('../../classify/cascade.ts'),
    import('../history/engine.ts'),
  ]);
  const { type, source, confidence } = classifyLine(text, 'user', {
    memory: engineOf(workspace.store, project).memory,
  });
  return { label: type, source, confidence };
}

async function directRouter(workspace: Workspace, { text, tools }: RouteRequest): Promise<Router> {
  if (!tools)
    throw new HeedError('With no pack a message picks one of `tools`. Give `tools`, or a `pack` such as shop.');
  const { classifier, version } = await loadPack(workspace, SHOP);
  const chooser = new DirectChooser(tools.map(profileOf), classifier);
  return {
    name: NO_PACK,
    version,
    options: () => [...tools, { name: CHAT, description: 'Small talk, or no tool fits' }],
    isGuarded: (label) => chooser.guarded.has(label),
    classify: (helpers) => chooser.classify(text, helpers),
    // Nothing calibrates a choice among tools that change from call to call.
    chanceOf: () => 0,
    plan(tool) {
      if (!tools.some(({ name }) => name === tool)) return noPlan();
      return { plan: [{ tool, guarded: chooser.guarded.has(tool) || undefined }], missing: [] };
    },
  };
}

function whyFallback(withheld: string | undefined): string {
  if (!withheld) return 'No stage had an answer, so this is a fallback and may not be small talk.';
  return `This may mean ${withheld}, which only explicit words can trigger. Ask the person to say so outright.`;
}

function rounded(confidence: number): number {
  return Math.round(confidence * 100) / 100;
}
