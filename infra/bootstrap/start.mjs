// `npm start -- ARGS`: installs, builds, and then becomes `sortie up ARGS`.
import './require-node.mjs';
import { build } from './build.mjs';
import { install } from './install.mjs';

async function prepare() {
  try {
    await install();
    await build('@sortie/standalone');
    return true;
  } catch (error) {
    console.error(`Sortie cannot start: ${error instanceof Error ? error.message : String(error)}`);
    return false;
  }
}

if (await prepare()) {
  // npm passes signals on to its child only. So the platform runs in this process, and the script in
  // package.json begins with `exec`, which leaves no shell in between.
  const { main } = await import('@sortie/standalone');
  process.exitCode = await main(['up', ...process.argv.slice(2)]);
} else {
  process.exitCode = 1;
}
