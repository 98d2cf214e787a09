import { ProtocolError, ProtocolErrorCode, type Server } from '@modelcontextprotocol/server';

interface SlashCommand {
  name: string;
  description: string;
  argument?: string;
  text: string;
}

const COMMANDS: SlashCommand[] = [
  {
    name: 'remember',
    description: 'Make a rule of what you say, and confirm it',
    argument: 'rule',
    text:
      'I want a rule remembered. Draft it as a line of IntentCode and store it with intentcode_record, quoting my ' +
      'exact words and adding a typed check if one fits. Then call review with its id, so that I can confirm it.',
  },
  {
    name: 'contract',
    description: 'Agree what a request is for before work starts',
    argument: 'request',
    text: 'Before any work, call elicit_contract with my request. Leave its questions for me to answer.',
  },
  {
    name: 'check',
    description: 'Check the uncommitted work against your rules',
    text: 'Call drift_check on the working tree. Mend each finding, judge the unchecked rules, and tell me what you found.',
  },
];

/** Hosts show prompts as slash commands. */
export function offerPrompts(server: Server): void {
  server.setRequestHandler('prompts/list', () => ({
    prompts: COMMANDS.map(({ name, description, argument }) => ({
      name,
      description,
      arguments: argument ? [{ name: argument, required: false }] : [],
    })),
  }));
  server.setRequestHandler('prompts/get', ({ params }) => {
    const command = COMMANDS.find(({ name }) => name === params.name);
    if (!command)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'There is no such prompt. prompts/list names them.');
    // The person's words go in a message of their own, apart from the instruction.
    const texts = [command.text, params.arguments?.[command.argument ?? '']].flatMap((text) => text || []);
    return {
      description: command.description,
      messages: texts.map((text) => ({ role: 'user', content: { type: 'text', text } })),
    };
  });
}
