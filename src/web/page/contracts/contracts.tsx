import type { ComponentChildren, JSX } from 'preact';
import type { Answerer } from '../../../contract/agreement.ts';
import type { SpokenField } from '../../../contract/schema.ts';
import type { ShownContract } from '../../views/contracts.ts';
import type { Paged } from '../../views/paging.ts';
import { view } from '../api.ts';
import { usePage } from '../context.ts';
import { usePaged } from '../hooks/use-paged.ts';
import { Heading, Tag } from '../parts/controls.tsx';
import { Empty } from '../parts/messages.tsx';
import { PagedList } from '../parts/paged-list.tsx';
import { capitalised, dateOf, details } from '../words.ts';

const FIELD_WORDS: Record<SpokenField, string> = {
  goal: 'Goal',
  why: 'Why',
  success_criteria: 'Done when',
  failure_criteria: 'Failed if',
  non_goals: 'Not part of it',
  risk_tolerance: 'Risk you accept',
  user_expertise_level: 'Your expertise',
  cost_constraint: 'Cost limit',
  deadline: 'Deadline',
};
const ANSWERER_WORDS: Record<Answerer, string> = { form: 'You, in a form', quote: 'Your words', agent: 'The agent' };
const POSTURES = {
  endorsed: <Tag tone="good">Agreed by you</Tag>,
  clarify: <Tag tone="warn">Needs your answers</Tag>,
  block: <Tag tone="bad">Blocked</Tag>,
};

export function Contracts(): JSX.Element {
  const { project } = usePage();
  const pages = usePaged<Paged<ShownContract>>((cursor) => view('contracts', { project, cursor }));
  const empty = (
    <Empty title="No contracts yet">
      Before vague work, ask your agent to “agree a contract with Heed”, or run `heed contract "what you want"`.
    </Empty>
  );
  return (
    <>
      <Heading title="Contracts">What was agreed before the work began, and who gave each answer.</Heading>
      <PagedList label="Contracts" pages={pages} keyOf={(contract) => contract.contract_id} empty={empty}>
        {(contract) => <ContractRow contract={contract} />}
      </PagedList>
    </>
  );
}

function ContractRow({ contract }: { contract: ShownContract }): JSX.Element {
  const { contract_id: id, goal, status, posture, updated, answers, clarifications, failing } = contract;
  return (
    <div class="content">
      <h3>
        <b dir="auto">{goal}</b>
      </h3>
      <p class="traits">
        <Tag>{capitalised(status)}</Tag>
        {POSTURES[posture]}
        {failing.length > 0 && <Tag tone="bad">{`Failing: ${failing.join(', ')}`}</Tag>}
        <span>{details(dateOf(updated), `contract ${id}`)}</span>
      </p>
      <dl class="answers">
        {answers.map(({ field, items, by, theirs }) => (
          <Answer key={field} question={FIELD_WORDS[field]} items={items} by={by}>
            {theirs.length > 0 && <p class="hint">{`Your own answer still binds: ${theirs.join('; ')}`}</p>}
          </Answer>
        ))}
        {clarifications.map(({ question, answer, by }) => (
          <Answer key={question} question={question} items={answer ? [answer] : []} by={by} />
        ))}
      </dl>
      {status === 'open' && posture !== 'endorsed' && (
        <p class="hint">
          To answer the rest, run <code>{`heed contract --contract-id ${id}`}</code>, or ask your agent to go on with
          it.
        </p>
      )}
    </div>
  );
}

interface AnswerProps {
  question: string;
  items: string[];
  by?: Answerer;
  children?: ComponentChildren;
}

function Answer({ question, items, by, children }: AnswerProps): JSX.Element {
  return (
    <div>
      <dt>{question}</dt>
      <dd>
        {items.length === 0 && <p class="hint">Not answered</p>}
        {items.map((item) => (
          <p key={item} dir="auto">
            {item}
          </p>
        ))}
        {children}
      </dd>
      <dd>{by && <Tag tone={by === 'agent' ? 'warn' : 'good'}>{ANSWERER_WORDS[by]}</Tag>}</dd>
    </div>
  );
}
