import type { ChangedFinding, ScanDetail } from '@sortie/contracts';
import { ApiCommand } from '../api/api-command.js';
import { withRetries } from '../api/with-retries.js';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { asId, repeated } from '../input/values.js';
import { formatWarning } from '../output/phrases.js';
import { note, report } from '../output/terminal.js';
import { contextOf, contextOptions } from '../scans/ci-context.js';
import { planRetests } from '../scans/plan-retests.js';
import { runOptions, untilStopped } from '../scans/run-flags.js';
import { runScan } from '../scans/run-scan.js';
import { formatVerdicts, judgeRetest, verdictsOf } from '../scans/verdicts.js';
import { manualOptions, recordRetests } from './retest-manual.js';

const HELP = `
Exit codes:
  0 all are fixed, 1 one is still present, 2 misuse,
  3 a verdict is inconclusive, or the retest did not finish.
  With --manual, 0 once it is recorded

Examples:
  sortie retest FINDING_ID FINDING_ID
  sortie retest SCAN_ID
  sortie retest FINDING_ID --manual fixed --note "/.env answers 404"`;

const scanOptions = () => [...runOptions(), ...contextOptions()];

export const retestCommand = () =>
  new ApiCommand('retest', 'check whether findings are fixed, or record that you did')
    .argument('<ids...>', 'findings; or a scan, alone or followed by some of its findings', repeated(asId))
    .addOptions([...scanOptions(), ...manualOptions(scanOptions())])
    .addHelpText('after', HELP)
    .callsApi(async (client, flags, ids: [string, ...string[]]) => {
      if (flags.manual !== undefined || flags.note !== undefined) return recordRetests(client, flags, ids);

      const retests = await planRetests(client, ids);
      const shared = { modelPreset: flags.preset, context: contextOf(flags, process.env) };
      const scans: ScanDetail[] = [];
      const findings: ChangedFinding[] = [];

      const failure = await untilStopped(flags.timeout, async (signal) => {
        for (const request of retests) {
          const { scan, failure } = await runScan(client, { ...request, ...shared }, signal);
          scans.push(scan);
          for (const warning of scan.warnings) note(formatWarning(warning));
          if (failure) return failure;

          const list = () => client.findings.listChanges({ scanId: scan.id }, { signal });
          findings.push(...verdictsOf(await withRetries(list, signal)));
        }
        return undefined;
      });

      report(flags, { scans, findings }, (style) => formatVerdicts(findings, style));
      if (failure) throw new ExitError(EXIT_CODES.unfinished, failure);

      const wereNamed = retests.some(({ findingIds }) => findingIds);
      const { summary, exitCode } = judgeRetest(findings, { wereNamed });
      if (exitCode !== EXIT_CODES.success) throw new ExitError(exitCode, summary);
      note(summary);
    });
