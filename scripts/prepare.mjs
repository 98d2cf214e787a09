// npm runs this after installing a checkout, and before packing one. It is plain JavaScript, since tsx may be missing.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const npm = (command) => execSync(`npm ${command} --global=false --prefix=.`, { stdio: 'inherit' });

// A global install, from a folder or a git URL, leaves out the build's tools.
if (!existsSync('node_modules/tsx')) npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
npm('run build');

// For a git URL, npm first links the global package to its temporary clone, then unpacks through that link and
// deletes the clone. An empty folder in the link's place keeps the files.
const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: gitUrl } = process.env;
if (isGlobal && prefix && gitUrl) {
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/heed-mcp');
  if (existsSync(link) && realpathSync(link) === realpathSync('.')) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
