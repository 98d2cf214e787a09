// npm runs this after installing a checkout, and before packing one. It is plain JavaScript, since tsx may be missing.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const INSTALL = 'ci --ignore-scripts --no-audit --no-fund';
const npm = (command, cwd) => execSync(`npm ${command} --global=false --prefix=.`, { cwd, stdio: 'inherit' });

// A global install, from a folder or a git URL, leaves out the build's tools.
if (!existsSync('node_modules/tsx')) npm(`${INSTALL} --include=dev`);
npm('run build');

// For a git URL, npm replaces the global package and its dependencies with a link to its temporary clone, unpacks
// through that link, and deletes the clone. So a real folder, with the dependencies, is put back in the link's place.
const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: gitUrl } = process.env;
if (isGlobal && prefix && gitUrl) {
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/heed-mcp');
  if (existsSync(link) && realpathSync(link) === realpathSync('.')) {
    unlinkSync(link);
    mkdirSync(link);
    for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(link, file));
    npm(`${INSTALL} --omit=dev --include=optional`, link);
  }
}
