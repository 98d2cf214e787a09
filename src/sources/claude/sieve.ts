const HEAD_BYTES = 640;
const TAIL_BYTES = 768;

const KEY_TYPE = '"type": ?"';
/** The fields before a row's type or its first nested object. */
const FLAT_FIELDS = '^\\{(?:"(?!type")\\w+": ?(?:"[^"]*"|\\w+), ?)*';
const OTHER_ROW = `${KEY_TYPE}(?!(?:user|assistant|attachment|queue-operation)")`;
const OTHER_ATTACHMENT = String.raw`"attachment": ?\{${KEY_TYPE}(?!queued_command")`;
const NOT_A_MESSAGE = new RegExp(`${FLAT_FIELDS}(?:${OTHER_ROW}|${OTHER_ATTACHMENT})`);
const RESULT_ABOUT_THE_PERSON = '"content": ?"(?:The user|User |Your questions|Permission )';
const TOOL_OR_THOUGHT = new RegExp(
  String.raw`\[\{(?:"tool_use_id": ?"[^"]*", ?)?${KEY_TYPE}(?:tool_use"|thinking"|(tool_result)"(?!, ?(?:"[^"]*": ?"[^"]*", ?)?${RESULT_ABOUT_THE_PERSON}))`,
);
const REPLY = /"role": ?"assistant"/;
const LATER_TEXT_BLOCK = /\}, ?\{"(?:type": ?"text|text|citations|cache_control)"/;

// Each starts with a rare byte, which is what makes a search through a long line quick.
const END_OF_TEXT_KEY = Buffer.from('xt":');
const END_OF_PARENT_KEY = Buffer.from('Uuid"');
const END_OF_PERSONS_WORDS_KEY = Buffer.from('Words":');
const END_OF_ANSWERS_KEY = Buffer.from('wers":');
const BOXES = ['[ ]', '[x]', '[X]'].map((box) => Buffer.from(box));
const SEAM = Buffer.from('}{');
const PAST_FIRST_KEY = '{ "parentUuid"'.length;

/** Rejects a line only on the evidence of a layout that it knows, so another key order is slower but still right. */
export function mayHoldWords(line: Buffer, withoutReplies: boolean): boolean {
  const head = line.toString('latin1', 0, HEAD_BYTES);
  if (NOT_A_MESSAGE.test(head)) return holdsAnotherRow(line, head);
  if (withoutReplies && REPLY.test(head)) return holdsAnotherRow(line, head) || BOXES.some((box) => line.includes(box));
  const block = TOOL_OR_THOUGHT.exec(head);
  if (!block || holdsAnotherRow(line, head)) return true;
  if (line.includes(END_OF_TEXT_KEY) && LATER_TEXT_BLOCK.test(line.toString('latin1'))) return true;
  const isResult = block[1] !== undefined;
  return (
    isResult && (line.includes(END_OF_PERSONS_WORDS_KEY, -TAIL_BYTES) || line.includes(END_OF_ANSWERS_KEY, -TAIL_BYTES))
  );
}

/** Where rows start with `parentUuid`, a second one shows a glued row even after a torn one. */
function holdsAnotherRow(line: Buffer, head: string): boolean {
  return line.includes(END_OF_PARENT_KEY, PAST_FIRST_KEY) || (!head.startsWith('{"parentUuid"') && line.includes(SEAM));
}
