import { setTimeout as sleep } from 'node:timers/promises';
import type { Figure } from '../figure.js';
import type { Installation } from '../installation.js';
import { familyOf, memoryOf } from '../processes.js';
import { readDuring } from '../read-during.js';
import { type FormatName, writeScannerFile } from '../scanner-files.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { median, percentile, times } from '../timing.js';

const [SMALL, LARGE] = [10_000, 100_000];
const IDLE_READING_MS = 20_000;

export const largeImport = (format: FormatName): Scenario => ({
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const importNew = await importer(installation, format, LARGE);
    const importSmall = await importer(installation, format, SMALL);
    const small = await times(3, async () => {
      const ms = await importSmall();
      await installation.untilQuiet();
      return ms;
    });

    yield {
      name: `Import 100,000 (${format})`,
      value: await importNew(),
      unit: 'ms',
      baseline: { name: '10,000', value: median(small) },
      target: { atMost: 12 },
    };
    yield {
      name: '  the events, reports and posture that follow',
      value: await installation.untilQuiet(),
      unit: 'ms',
    };
    yield await largestProcess(installation);
  },
});

export const splitImport: Scenario = {
  upArguments: [...SERVICES_ALONE, '--split'],
  async *measure(installation) {
    const importNew = await importer(installation, 'Nuclei', LARGE);
    const neighbour = await installation.newAccount();
    const path = `/v1/targets/${await neighbour.newTarget()}`;
    await times(2000, () => neighbour.read(path));

    const idle = await readDuring(neighbour, path, () => sleep(IDLE_READING_MS));
    const during = await readDuring(neighbour, path, importNew);
    const afterwards = await readDuring(neighbour, path, () => sleep(IDLE_READING_MS));

    const common = { unit: 'ms', baseline: { name: 'idle', value: percentile(idle, 99) } } as const;
    const name = "Another account's read during an import of 100,000, p99";
    yield { name, value: percentile(during, 99), ...common, target: { atMost: 5 } };
    yield { name: '  in the 20 seconds that follow', value: percentile(afterwards, 99), ...common };
    await installation.untilQuiet();
    yield await largestProcess(installation);
  },
};

/** Gives a function that times an import into a new target. */
async function importer(
  installation: Installation,
  format: FormatName,
  count: number,
): Promise<() => Promise<number>> {
  const account = await installation.newAccount();
  const file = await writeScannerFile(installation.folder, format, count);
  return async () => account.timeImport(await account.newTarget(), file, count);
}

async function largestProcess(installation: Installation): Promise<Figure> {
  const peaks = familyOf(installation.pid).map((pid) => ({ pid, peak: memoryOf(pid).peak }));
  const { pid, peak } = peaks.reduce((a, b) => (b.peak > a.peak ? b : a));
  const [name = 'a child of a server'] =
    Object.entries(await installation.pids()).find(([, each]) => each === pid) ?? [];
  return { name: `  the largest process (${name})`, value: peak, unit: 'MiB', target: { atMost: 700 } };
}
