/** Claude Code's tools that run a command or write a file. Hooks check them, and an audit replays them. */
export const CHANGING_TOOLS = ['Bash', 'Edit', 'MultiEdit', 'Write', 'NotebookEdit'];
