import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Route } from '../../../workspace/routing/router.ts';
import { tool } from '../api.ts';
import { usePage } from '../context.ts';
import { useAction } from '../hooks/use-action.ts';
import { Problem } from '../parts/messages.tsx';
import { details, percent } from '../words.ts';

const SOURCE_WORDS = {
  words: 'from the pack’s patterns',
  memory: 'from an approved example',
  model: 'a model’s guess',
  fallback: 'the fallback',
};

export function RouteTrial(): JSX.Element {
  const { project, changed } = usePage();
  const [text, setText] = useState('');
  const [route, setRoute] = useState<Route>();
  const { error, run } = useAction();
  return (
    <section class="panel">
      <h2>Try a message</h2>
      <form
        class="trial"
        onSubmit={async (event) => {
          event.preventDefault();
          setRoute(await run<Route>(tool('route_message', { project, text })));
          changed();
        }}
      >
        <input
          required
          aria-label="A message"
          aria-keyshortcuts="/"
          placeholder="We are out of oat milk"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button class="primary">Route</button>
      </form>
      <div aria-live="polite">
        {route && (
          <p class="outcome good">
            <b>{route.intent}</b>
            {` · ${details(SOURCE_WORDS[route.source], route.confidence > 0 && `${percent(route.confidence)} sure`, `pack ${route.pack}`, route.withheld && `${route.withheld} needs explicit words`)}`}
          </p>
        )}
        <Problem text={error} />
      </div>
    </section>
  );
}
