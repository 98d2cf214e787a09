import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Driver, jsonIn } from './executor.ts';
import { failureOf, inEmptyFolder, runProgram } from './program.ts';

/** Codex has no switch for "no tools". What remains after these can write nothing in the read-only sandbox. */
const ISOLATED = ['--ephemeral', '--ignore-user-config', '--ignore-rules', '--skip-git-repo-check', '-s', 'read-only'];
const FEATURES_OFF = [
  'hooks',
  'plugins',
  'apps',
  'shell_tool',
  'unified_exec',
  'multi_agent',
  'goals',
  'view_image',
  'sleep_tool',
  'image_generation',
  'tool_suggest',
];
const SETTINGS = [
  'web_search="disabled"',
  'project_doc_max_bytes=0',
  'agents.enabled=false',
  'skills.include_instructions=false',
  'tools.experimental_request_user_input.enabled=false',
];

export const askCodex: Driver = ({ system, prompt, schema }, { command = 'codex', args: extra = [], model }, signal) =>
  inEmptyFolder(async (folder) => {
    const [schemaFile, systemFile] = [join(folder, 'schema.json'), join(folder, 'instructions.md')];
    await Promise.all([writeFile(schemaFile, JSON.stringify(schema)), writeFile(systemFile, system)]);
    const args = [
      'exec',
      ...ISOLATED,
      ...FEATURES_OFF.flatMap((feature) => ['--disable', feature]),
      ...[...SETTINGS, `model_instructions_file=${JSON.stringify(systemFile)}`].flatMap((setting) => ['-c', setting]),
      '--output-schema',
      schemaFile,
      ...(model ? ['--model', model] : []),
      ...extra,
      '-',
    ];
    const { ok, stdout, stderr } = await runProgram({ command, args, input: prompt, folder, signal });
    // Codex echoes the prompt to stderr, so only its last error is repeated.
    if (!ok) throw failureOf(command, stderr.split('\n').findLast((line) => /^error\b/i.test(line)) ?? '');
    return jsonIn(stdout);
  });
