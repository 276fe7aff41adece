// npm's `prepare` step, which builds the game. It is plain JavaScript because its tools may not be installed yet.
//
// For a git URL, npm clones the repository, runs `npm install` in the clone, and then prepares and packs it.
// With `--global` that inner install is global too (npm/cli#8440): it fetches no tools, and puts a link to
// the short-lived clone where the game was about to be unpacked (npm/cli#3692).
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const run = (command) => execSync(command, { stdio: 'inherit' });

/** Undoes the inner install, and says whether there was one to undo. */
function removeLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isInnerInstall, npm_config_global, npm_package_name: name } = process.env;
  if (!isInnerInstall || npm_config_global !== 'true') return false;
  const root = execSync('npm root --global', { encoding: 'utf8' }).trim();
  const link = join(root, name);
  if (!existsSync(link) || realpathSync(link) !== realpathSync('.')) return false;
  unlinkSync(link);
  // npm has moved the real folder aside, with the game's dependencies already in it.
  const movedAside = readdirSync(root).find((entry) => entry.startsWith(`.${name}-`));
  if (movedAside) renameSync(join(root, movedAside), link);
  return true;
}

// After the inner install, npm runs this step again.
if (!removeLinkToClone()) {
  if (!existsSync('node_modules'))
    run('npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit');
  run('npm run build --global=false --prefix .');
}
