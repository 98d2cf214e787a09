export interface FormField {
  name: string;
  title: string;
  description?: string;
  /** The only answers allowed. Without them, any text. */
  options?: string[];
  /** Offered to the person. It counts only if it comes back in the answer. */
  default?: string;
  required?: boolean;
  /** Set on a list, which has an item a line. */
  multiline?: boolean;
}

/** Questions for the person, which an agent cannot answer for them. */
export interface Form {
  message: string;
  fields: FormField[];
}

export type FormAnswer = { action: 'accept'; values: Record<string, string> } | { action: 'decline' | 'cancel' };

/**
 * Puts a form to the person. Over MCP the tool is run again once they have answered,
 * so a tool asks at most once, and writes nothing before it asks.
 */
export type Ask = (form: Form) => Promise<FormAnswer>;
