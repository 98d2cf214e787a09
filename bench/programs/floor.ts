// The plainest way to read a history: parse each row of a transcript, and split other files into lines.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const NEWLINE = 10;

function parseRows(bytes: Buffer): void {
  let start = 0;
  while (start < bytes.length) {
    const end = bytes.indexOf(NEWLINE, start);
    JSON.parse(bytes.toString('utf8', start, end));
    start = end + 1;
  }
}

const entries = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
for (const file of files) {
  if (file.endsWith('.jsonl')) parseRows(readFileSync(file));
  else readFileSync(file, 'utf8').split('\n');
}
console.log(files.length);
