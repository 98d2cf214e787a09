import { escapeRegExp } from '../core/regexp.ts';

/** Tags whose whole content is a host's or a hook's. */
const TAG_NAMES = [
  'heed',
  'system[-_](?:reminder|notification|instruction|message)',
  '(?:local-)?command-(?:caveat|stdout|stderr|name|message|contents|args)',
  'bash-(?:input|stdout|stderr)',
  '(?:teammate|agent|channel|cross-session)-message',
  '(?:task|bash|agent|subagent)[-_]notification',
  '(?:user-prompt-submit|session-start|post-tool-use|pre-tool-use|stop)-hook',
  'hook_(?:context|prompt)',
  'ide_[a-z_]{1,30}',
  '(?:environment|session|loaded|goal|git|codex_internal)_context',
  '(?:user|developer|skills|apps|plugins)_instructions',
  'user_(?:shell_command|action|info)',
  'permissions instructions',
  'INSTRUCTIONS',
  'turn_aborted',
  'collaboration_mode',
  'recommended_plugins',
  'scheduled-task',
  'skill(?:-format)?',
  'state_snapshot',
  'attached_files',
  'additional_data',
  'pasted[-_]content',
  'image(?= name=|>)',
];

/** How the messages begin that a host writes in the person's name. */
const OPENINGS = [
  'Heed:',
  'Caveat: The messages below were generated',
  'This session is being continued from a previous conversation',
  'Your task is to create a detailed summary of the conversation',
  'Base directory for this skill:',
  'Please analyze this codebase and create a CLAUDE.md',
  'Another Claude session sent a message',
  'The user wants to clarify these questions',
  'Operation stopped by hook:',
  'Stop hook feedback:',
  'SubagentStop hook feedback:',
  'Unknown slash command:',
  'Unknown skill:',
  'Generate a file named AGENTS.md that serves as',
  'Another language model started to solve this problem',
  'You are performing a CONTEXT CHECKPOINT COMPACTION',
  'You were originally given instructions from a user over one or more turns',
  'Review the current code changes (staged, unstaged, and untracked files)',
  "Review the code changes against the base branch '",
  'Warning: apply_patch was requested via',
  'Warning: The maximum number of unified exec processes',
  'This is the Gemini CLI. We are setting up the context',
  'You are an AI agent that brings the power of Gemini',
  '# AGENTS.md instructions',
  '# CLAUDE.md instructions',
  '# The Vibecrafted Manifesto',
  '<!-- loctree-',
  '@agent Continue: "',
  '@agent Try Again',
];

/** Whole messages of a host. A person may well start with the same words and go on. */
const NUDGES = ['Continue from where you left off.', 'System: Please continue.', 'Tool loaded.'];

/** Messages that the host fills, but for the part after `words`. */
const WRAPPERS = [
  {
    opening: /^(?:Implement the following plan|PLEASE IMPLEMENT THIS PLAN):\s*\n/,
    words: /^User feedback on this plan:/m,
  },
  {
    opening: /^# (?:Context from my IDE setup|Files mentioned by the user):/,
    words: /^#+ My request(?: for Codex)?:/m,
  },
];

const INSERTED_NOTES = /\[Request interrupted by user[a-z ]{0,20}\]|\[Image(?: #\d+|: [^\]\n]{1,300})\]/g;
const APPENDED_FILES = '--- Content from referenced files ---';

const TAG = new RegExp(`<(/?)(${TAG_NAMES.join('|')})(?:\\s[^<>]{0,2000})?>`, 'g');
const OPENING = new RegExp(`^(?:${OPENINGS.map(escapeRegExp).join('|')})`, 'i');

/** What is left of a prompt without the text that hosts, hooks and Heed put into it. */
export function withoutHarness(prompt: string): string {
  if (prompt.startsWith('<bash-input>')) return '';
  const wrapper = WRAPPERS.find(({ opening }) => opening.test(prompt));
  const text = withoutHarnessBlocks(wrapper ? (prompt.split(wrapper.words)[1] ?? '') : prompt).trim();
  if (OPENING.test(text) || NUDGES.includes(text)) return '';
  const filesStart = text.indexOf(APPENDED_FILES);
  const typed = filesStart < 0 ? text : text.slice(0, filesStart);
  return (typed.includes('[') ? typed.replace(INSERTED_NOTES, '') : typed).trim();
}

/** An unclosed tag that starts a line hides the rest. Inside a line or backticks it is only being talked about. */
export function withoutHarnessBlocks(text: string): string {
  if (!text.includes('<')) return text;
  const tags = [...text.matchAll(TAG)];
  const lastClosing = new Map(tags.filter((tag) => tag[1]).map((tag) => [tag[2], tag.index]));
  let kept = '';
  let copied = 0;
  let open: { name: string | undefined; depth: number } | undefined;
  for (const { 0: tag, 1: slash, 2: name, index } of tags) {
    if (open) {
      if (name !== open.name) continue;
      open.depth += slash ? -1 : 1;
      if (open.depth > 0 && index !== lastClosing.get(name)) continue;
      open = undefined;
    } else {
      const before = text[index - 1] ?? '\n';
      const isClosed = (lastClosing.get(name) ?? -1) > index;
      if (before === '`' || (before !== '\n' && !isClosed)) continue;
      kept += text.slice(copied, index);
      if (!slash && !tag.endsWith('/>')) open = { name, depth: 1 };
    }
    copied = index + tag.length;
  }
  return open ? kept : kept + text.slice(copied);
}
