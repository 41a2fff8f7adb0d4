// `npm run bench -- ARGS`: installs, builds, and then runs the benchmarks.
import './require-node.mjs';
import { build } from './build.mjs';
import { install } from './install.mjs';

await install();
await build('@sortie/bench');

const { main } = await import('@sortie/bench');
process.exitCode = await main(process.argv.slice(2));
