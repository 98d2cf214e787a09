/** `user` is the person and nobody else. `summary` is an account that an assistant wrote of them. */
export type Role = 'user' | 'assistant' | 'tool' | 'summary';

export const FRAME_KINDS = ['user_msg', 'agent_reply', 'internal_thought', 'tool_call', 'system_note'] as const;
export type FrameKind = (typeof FRAME_KINDS)[number];

/** How the words arrived, where they were not typed as a prompt. */
export type Origin = 'mid_turn' | 'answer' | 'refusal' | 'command' | 'voice' | 'signals';

export interface Message {
  /** The same in every copy of the message, so that a fork or a second reading counts once. */
  id: string;
  agent: string;
  session: string;
  /** Milliseconds since the epoch. */
  time: number;
  role: Role;
  text: string;
  origin?: Origin;
  /** The agent's question, where the message answers one. */
  question?: string;
  /** The header that an aicx signal stood under, such as `Decision`. */
  section?: string;
  /** Set only where the source names a frame that the role does not imply. */
  frame?: FrameKind;
}

/** A range of UTF-16 offsets, end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Ties a verdict or an erasure to words, however a later engine splits them. */
export interface Anchor extends Span {
  message: string;
}

export const SCOPES = ['turn', 'session', 'project', 'personal'] as const;
export type Scope = (typeof SCOPES)[number];

const FRAME_OF_ROLE: Record<Role, FrameKind> = {
  user: 'user_msg',
  assistant: 'agent_reply',
  tool: 'tool_call',
  summary: 'system_note',
};

export function frameOf(message: Message): FrameKind {
  return message.frame ?? FRAME_OF_ROLE[message.role];
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Whether the person spoke. A chunk's signals repeat its messages, and were picked by a program. */
export function isTurn(message: Message): boolean {
  return message.role === 'user' && message.origin !== 'signals';
}
