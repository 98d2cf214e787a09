import type { JSX } from 'preact';
import type { PackFile } from '../../../workspace/packs/files.ts';
import type { PackSummary } from '../../../workspace/packs/editing.ts';
import type { PacksView } from '../../views/routing.ts';
import { change, view } from '../api.ts';
import { usePage } from '../context.ts';
import { useAction } from '../hooks/use-action.ts';
import { useResource } from '../hooks/use-resource.ts';
import { Heading, Tag } from '../parts/controls.tsx';
import { type Editing, List } from '../parts/list.tsx';
import { Problem } from '../parts/messages.tsx';
import { TextEditor } from '../parts/text-editor.tsx';
import { PackEditor } from './pack-editor.tsx';

const NO_PACK = {
  name: 'none',
  description: 'No pack: a message picks its tool directly.',
  intents: [],
  builtIn: true,
  file: '',
};

export function Packs(): JSX.Element {
  const { project } = usePage();
  const { data, error } = useResource<PacksView>(view('packs', { project }));
  const packs = data ? [...data.packs, { ...NO_PACK, chosen: data.chosen === NO_PACK.name }] : [];
  return (
    <>
      <Heading title="Packs">A pack names the intents that messages are routed to. Copy one to make your own.</Heading>
      <Problem text={error} />
      <List label="Packs" items={packs} keyOf={({ name }) => name}>
        {(pack, editing) => <PackRow pack={pack} inUse={data?.chosen} editing={editing} />}
      </List>
      {data && !data.chosen && (
        <p class="hint">
          Until you choose, a message that comes with tools is routed with no pack, and any other with shop.
        </p>
      )}
    </>
  );
}

function PackRow({ pack, inUse, editing }: { pack: PackSummary; inUse?: string; editing: Editing }): JSX.Element {
  const { project, changed } = usePage();
  const { error, run } = useAction();
  const { name, description, intents, builtIn, chosen, file } = pack;
  const choose = async (): Promise<void> => {
    const undo = inUse === undefined ? undefined : change('packs/choose', { project, name: inUse });
    if (await run(change('packs/choose', { project, name }))) changed({ text: `This project now uses ${name}.`, undo });
  };
  const copy = async (to: string): Promise<boolean> => {
    const made = await run<PackFile>(change('packs/copy', { name, to }));
    if (made) changed({ text: `Copied ${name} to ${made.name}.` });
    return made !== undefined;
  };
  return (
    <>
      <div class="content">
        <h3>
          <b>{name}</b> {chosen && <Tag tone="good">In use here</Tag>} {builtIn && file && <Tag>Built in</Tag>}
        </h3>
        {description && <p>{description}</p>}
        {intents.length > 0 && <p class="hint">{`Intents: ${intents.join(', ')}`}</p>}
      </div>
      <div class="actions">
        {!chosen && (
          <button class="positive" aria-keyshortcuts="c" onClick={choose}>
            Use here
          </button>
        )}
        {file && (
          <>
            <button aria-keyshortcuts="e" onClick={() => editing.start('text')}>
              {builtIn ? 'Read' : 'Edit'}
            </button>
            <button onClick={() => editing.start('copy')}>Copy</button>
          </>
        )}
      </div>
      {editing.open === 'copy' && (
        <TextEditor
          question="A name for the copy"
          initial={`my-${name}`}
          verb="Copy"
          onSubmit={copy}
          onClose={editing.stop}
        />
      )}
      {editing.open === 'text' && <PackEditor name={name} onClose={editing.stop} />}
      <Problem text={error ?? pack.error} />
    </>
  );
}
