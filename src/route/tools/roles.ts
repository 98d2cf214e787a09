import type { Intent, Pack } from '../pack/types.ts';
import { Phrases, type Terms } from '../words/pattern.ts';
import { stemOf, wordsOfName } from '../words/text.ts';
import { actsOf, isFiller } from './concepts.ts';
import type { Profile } from './profile.ts';

/** One use of a tool. */
export interface Action {
  tool: Profile;
  /** Absent for a tool that fits none of the pack's intents. */
  intent?: Intent;
  cost: number;
  /** What makes the tool serve this intent. */
  arguments?: Record<string, number>;
}

interface ToolRule {
  intent: Intent;
  match: Phrases;
  except: Phrases;
}

/** A description says what the tool does within its first words. */
const LATEST_VERB = 2;
/** The share of an intent's name that a tool must have, where no pattern fits. */
const LEAST_SHARED = 0.6;

/** Gives tools their intents, from name, description and annotations. */
export class ToolRoles {
  readonly #unpatterned: Intent[];
  readonly #rules: ToolRule[];
  readonly #known = new WeakMap<Profile, Action[]>();

  constructor({ intents, fallback }: Pack, terms: Terms) {
    this.#unpatterned = intents.filter(({ name, tools }) => tools.length === 0 && name !== fallback);
    this.#rules = intents.flatMap((intent) =>
      intent.tools.map(({ match, except }) => ({
        intent,
        match: new Phrases(match, terms),
        except: new Phrases(except, terms),
      })),
    );
  }

  actionsOf(tool: Profile): Action[] {
    const known = this.#known.get(tool);
    if (known) return known;
    const actions: Action[] = [{ tool, intent: this.#intentOf(tool), cost: tool.cost }];
    const removal = tool.removesAtZero && this.#byPattern(tool, ['remove', ...tool.objects], Infinity);
    if (tool.removesAtZero && removal && removal !== actions[0]?.intent) {
      actions.push({ tool, intent: removal, cost: tool.cost + 1, arguments: { [tool.removesAtZero]: 0 } });
    }
    this.#known.set(tool, actions);
    return actions;
  }

  #intentOf(tool: Profile): Intent | undefined {
    const [first = '', ...rest] = tool.summary;
    // A description may say "Adds" for "add".
    const described = [first.replace(/(?<=ch|sh|go)es$|(?<!s)s$/, ''), ...rest];
    return (
      this.#byPattern(tool, tool.nameWords, Infinity) ??
      this.#byName(tool) ??
      this.#byPattern(tool, described, LATEST_VERB)
    );
  }

  /** The match that starts first wins, and of those the longest. */
  #byPattern(tool: Profile, words: string[], latestStart: number): Intent | undefined {
    let best: { intent: Intent; start: number; end: number } | undefined;
    for (const { intent, match, except } of this.#rules) {
      const found = match.firstIn(words, best?.start ?? latestStart);
      if (!found || (intent.writes && tool.readOnly)) continue;
      if (best && found.start === best.start && found.end <= best.end) continue;
      if (!except.isIn(tool.nameWords) && !except.isIn(tool.summary)) best = { intent, ...found };
    }
    return best?.intent;
  }

  /** An intent with no `tools` patterns takes the tools that share its name: `bookTable` takes `reserve_table`. */
  #byName(tool: Profile): Intent | undefined {
    if (this.#unpatterned.length === 0) return undefined;
    const meanings = (word: string): string[] => [stemOf(word), ...actsOf(word)];
    const has = new Set([...tool.nameWords, ...tool.summary.slice(0, LATEST_VERB + 2)].flatMap(meanings));
    const scored = this.#unpatterned
      .filter(({ writes }) => !(writes && tool.readOnly))
      .map((intent) => {
        const words = wordsOfName(intent.name).filter((word) => !isFiller(word));
        const shared = words.filter((word) => meanings(word).some((meaning) => has.has(meaning))).length;
        return { intent, shared: shared >= words.length * LEAST_SHARED ? shared : 0 };
      });
    return scored.filter(({ shared }) => shared > 0).sort((a, b) => b.shared - a.shared)[0]?.intent;
  }
}
