import { Contracts } from './contracts/contracts.tsx';
import { Drift } from './drift/drift.tsx';
import { Intents } from './intents/intents.tsx';
import { Examples } from './routing/examples.tsx';
import { Packs } from './routing/packs.tsx';
import { Rules } from './rules/rules.tsx';

export const VIEWS = [
  { name: 'rules', title: 'Rules', Content: Rules },
  { name: 'drift', title: 'Drift', Content: Drift },
  { name: 'intents', title: 'Intents', Content: Intents },
  { name: 'contracts', title: 'Contracts', Content: Contracts },
  { name: 'examples', title: 'Examples', Content: Examples },
  { name: 'packs', title: 'Packs', Content: Packs },
] as const;
