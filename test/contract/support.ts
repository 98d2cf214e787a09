export const REQUEST = 'add search to the order list';

export const ANSWERS = {
  why: 'support cannot find orders while a customer waits',
  success_criteria: ['typing an order number shows that order'],
  failure_criteria: ['one shop sees the orders of another'],
  non_goals: ['billing/'],
  risk_tolerance: 'low',
};

export const FIELDS = Object.keys(ANSWERS);

/** The same answers as a form returns them. */
export const TYPED = Object.fromEntries(
  Object.entries(ANSWERS).map(([field, value]) => [field, [value].flat().join('\n')]),
);

export const fieldsOf = ({ questions }) => questions.map(({ field }) => field);
