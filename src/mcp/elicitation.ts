import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type PrimitiveSchemaDefinition,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Ask, Form, FormField } from '../toolkit/form.ts';

const FORM_KEY = 'form';

/** Thrown out of a tool that needs the person. The SDK asks them, on any protocol revision, and runs the tool again. */
export class FormNeeded extends Error {
  constructor(readonly form: Form) {
    super('The person has to answer a form.');
  }

  result(): InputRequiredResult {
    const { message, fields } = this.form;
    const properties = Object.fromEntries(fields.map((field) => [field.name, propertyOf(field)]));
    const required = fields.filter((field) => field.required).map((field) => field.name);
    const request = inputRequired.elicit({ message, requestedSchema: { type: 'object', properties, required } });
    return inputRequired({ inputRequests: { [FORM_KEY]: request } });
  }
}

/** Nothing, if the client cannot show a form. */
export function askThrough(server: Server, { mcpReq }: ServerContext): Ask | undefined {
  const envelope: Record<string, ClientCapabilities | undefined> = mcpReq.envelope ?? {};
  const elicitation = (envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities())?.elicitation;
  // Before forms and links were told apart, an empty capability meant forms.
  if (!elicitation || (elicitation.url && !elicitation.form)) return undefined;
  return async (form) => {
    const response = inputResponse(mcpReq.inputResponses, FORM_KEY);
    if (response.kind !== 'elicit') throw new FormNeeded(form);
    if (response.action !== 'accept') return { action: response.action };
    const values = form.fields.flatMap(({ name }): [string, string][] => {
      const value = response.content?.[name];
      return value === undefined || value === null ? [] : [[name, [value].flat().join('\n')]];
    });
    return { action: 'accept', values: Object.fromEntries(values) };
  };
}

function propertyOf({ title, description, options, default: offered }: FormField): PrimitiveSchemaDefinition {
  return {
    type: 'string',
    title,
    description,
    ...(options && { enum: options }),
    ...(offered && { default: offered }),
  };
}
