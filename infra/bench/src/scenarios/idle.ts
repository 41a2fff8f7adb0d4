import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMsOf, cpuMsOfFamily, memoryOf } from '../processes.js';
import type { Scenario } from '../scenario.js';

/** V8 goes on compiling and compacting for most of a minute after the start. */
const SETTLING_MS = 60_000;
const WATCHING_MS = 60_000;

/** As `npm start` leaves it: with the local runner and the demo app, once that has been scanned. */
export const idle: Scenario = {
  upArguments: [],
  async *measure({ pid }) {
    await sleep(SETTLING_MS);
    const [own, all] = [cpuMsOf(pid), cpuMsOfFamily(pid)];
    await sleep(WATCHING_MS);
    const shareOf = (ms: number) => ({ value: (100 * ms) / WATCHING_MS, unit: '% of a core' as const });

    yield { name: 'Idle: memory', value: memoryOf(pid).now, unit: 'MiB', target: { atMost: 300 } };
    yield { name: 'Idle: processor', ...shareOf(cpuMsOf(pid) - own), target: { atMost: 2 } };
    yield { name: '  with PostgreSQL, Redis and NATS', ...shareOf(cpuMsOfFamily(pid) - all) };
  },
};
