import { timeCopy } from '../copy-baseline.js';
import { type FormatName, writeScannerFile } from '../scanner-files.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { medianOfRounds } from '../timing.js';

const COUNT = 10_000;
const ROUNDS = 3;
/** Those that carry the same findings as the baseline. */
const FORMAT_NAMES: FormatName[] = ['Nuclei', 'SARIF', 'CSV'];

export const imports: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const account = await installation.newAccount();

    for (const format of FORMAT_NAMES) {
      const file = await writeScannerFile(installation.folder, format, COUNT);
      const { copy, first, afterwards, again } = await medianOfRounds(ROUNDS, async () => {
        const targetId = await account.newTarget();
        const measures = {
          copy: await timeCopy(installation, COUNT),
          first: await account.timeImport(targetId, file, COUNT),
          afterwards: await installation.untilQuiet(),
          again: await account.timeImport(targetId, file, COUNT),
        };
        await installation.untilQuiet();
        return measures;
      });

      const common = { unit: 'ms', baseline: { name: 'COPY', value: copy } } as const;
      yield { name: `Import 10,000 (${format})`, value: first, ...common, target: { atMost: 8 } };
      yield {
        name: '  with the events, reports and posture that follow',
        value: first + afterwards,
        ...common,
      };
      yield { name: '  the same file again', value: again, ...common, target: { atMost: 5 } };
    }
  },
};
