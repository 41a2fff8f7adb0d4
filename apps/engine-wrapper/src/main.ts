import { messageOf } from '@sortie/domain';
import { runAsEngine } from '@sortie/engine-kit';
import { type Options, parseOptions, USAGE } from './command/options.js';
import { scan } from './scan.js';

function optionsOrExit(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${messageOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}

const options = optionsOrExit();
await runAsEngine((job, emit) => scan(job, options, emit));
