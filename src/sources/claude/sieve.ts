const HEAD_BYTES = 640;
const TAIL_BYTES = 768;

const KEY_TYPE = String.raw`"type": ?"`;
const OTHER_ROW = String.raw`[^{]*${KEY_TYPE}(?!(?:user|assistant|attachment|queue-operation)")`;
const OTHER_ATTACHMENT = String.raw`[^{]*"attachment": ?\{${KEY_TYPE}(?!queued_command")`;
const NOT_A_MESSAGE = new RegExp(String.raw`^\{(?:${OTHER_ROW}|${OTHER_ATTACHMENT})`);
const FIRST_BLOCK = new RegExp(
  String.raw`"content": ?\[\{(?:"tool_use_id": ?"[^"]*", ?)?${KEY_TYPE}(tool_use|thinking|tool_result)"`,
);
const RESULT_ABOUT_THE_PERSON = /"content": ?"(?:The user|User |Your questions|Permission )/;
const FIELD_OF_THE_PERSON = /"(?:holdsPersonsWords|answers|annotations)"/;

// Each starts with a rare byte, which is what makes a search through a long line quick.
const END_OF_TEXT_KEY = Buffer.from('xt":');
const END_OF_PARENT_KEY = Buffer.from('Uuid"');
const PAST_FIRST_KEY = '{ "parentUuid"'.length;
const SEAM = Buffer.from('}{');
const MAX_BYTES_SEARCHED_FOR_SEAM = 1024;

/** Rejects a line only on the evidence of a layout that it knows, so another key order is slower but still right. */
export function mayHoldWords(line: Buffer): boolean {
  const head = line.toString('latin1', 0, HEAD_BYTES);
  if (NOT_A_MESSAGE.test(head)) return holdsAnotherRow(line);
  const block = FIRST_BLOCK.exec(head)?.[1];
  if (block === undefined || line.includes(END_OF_TEXT_KEY) || holdsAnotherRow(line)) return true;
  if (block !== 'tool_result') return false;
  const tail = line.toString('latin1', Math.max(0, line.length - TAIL_BYTES));
  return RESULT_ABOUT_THE_PERSON.test(head) || FIELD_OF_THE_PERSON.test(tail);
}

function holdsAnotherRow(line: Buffer): boolean {
  if (line.includes(END_OF_PARENT_KEY, PAST_FIRST_KEY)) return true;
  return line.length <= MAX_BYTES_SEARCHED_FOR_SEAM && line.includes(SEAM);
}
