// `npm run test:faults -- --seed 7 --count 100`: the fault suite at full length. `npm test` has a short run of it.
import './require-node.mjs';
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { run } from './run.mjs';

const USAGE = 'Usage: npm run test:faults -- [--seed NUMBER] [--count NUMBER], with whole numbers from 1.';

function readArguments() {
  try {
    const { values } = parseArgs({
      options: {
        seed: { type: 'string', default: String(randomInt(1, 1_000_000)) },
        count: { type: 'string', default: '100' },
      },
    });
    return Object.values(values).every((value) => /^[1-9]\d{0,8}$/.test(value)) ? values : undefined;
  } catch {
    return undefined;
  }
}

const given = readArguments();
if (given) {
  await run(process.execPath, [join(import.meta.dirname, 'test.mjs'), 'fault-suite.test'], {
    env: { SORTIE_FAULT_SEED: given.seed, SORTIE_FAULT_COUNT: given.count },
  }).catch(() => {
    console.error(
      `To inject the same faults again: npm run test:faults -- --seed ${given.seed} --count ${given.count}`,
    );
    process.exitCode = 1;
  });
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
