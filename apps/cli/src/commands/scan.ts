import type { ScanDetail } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand } from '../api/api-command.js';
import { findOrAddTarget, findTarget } from '../api/find-target.js';
import type { TargetFlags } from '../api/target-command.js';
import { EXIT_CODES, ExitError, UsageError } from '../exit-error.js';
import { checkWritable } from '../input/files.js';
import { option } from '../input/options.js';
import { formatWarning } from '../output/phrases.js';
import { note, report } from '../output/terminal.js';
import { contextOf, contextOptions } from '../scans/ci-context.js';
import { conclude } from '../scans/conclude.js';
import { missedApp } from '../scans/doubts.js';
import { type GateFlags, gateOptions } from '../scans/gate.js';
import { runOptions, untilStopped } from '../scans/run-flags.js';
import { priceOf, runScan, type ScanRequest, startScan } from '../scans/run-scan.js';

const HELP = `
It waits its turn if the runners are busy or another scan of the same origin is running,
and for the target's next testing window. Ctrl-C cancels the scan.

Exit codes:
  0 passed, 1 findings at the gate, 2 misuse,
  3 the scan did not finish, did not see the app, or could not retest an open finding at the gate

Examples:
  sortie scan localhost:3000
  sortie scan staging.example.com --fail-on high --sarif sortie.sarif
  sortie scan pr-7.example.com --target staging.example.com --new-only`;

const NEED_THE_RESULT = ['failOn', 'newOnly', 'sarif', 'timeout'];

export const scanCommand = () =>
  new ApiCommand('scan', 'scan an app, and show what changed')
    .argument('[url]', "a target's URL or id. An unknown URL is added as a target")
    .addOptions([
      option(
        '-t, --target <target>',
        'the target. The URL is then a preview of it, on one of its preview hosts',
      ),
      option('--engine <name>', 'one of `sortie engines`, default unless set'),
      ...gateOptions(),
      ...runOptions(),
      ...contextOptions(),
      option('--no-wait', "print the scan's id, and leave it running").conflicts(NEED_THE_RESULT),
    ])
    .addHelpText('after', HELP)
    .callsApi(async (client, flags, url: string | undefined) => {
      if (flags.sarif !== undefined) await checkWritable(flags.sarif);
      const request: ScanRequest = {
        ...(await chooseWhatToScan(client, flags, url)),
        preview: flags.newOnly,
        engine: flags.engine,
        modelPreset: flags.preset,
        context: contextOf(flags, process.env),
      };

      if (flags.wait === false) {
        const scan = await startScan(client, request);
        const isQueued = scan.status === 'queued' || scan.waitingFor;
        note(`${isQueued ? 'Queued' : 'Started'} a scan of ${scan.scanUrl}${priceOf(scan)}`);
        if (scan.waitingFor) note(scan.waitingFor.message);
        report(flags, { scan }, () => scan.id);
        return;
      }

      const { scan, failure } = await untilStopped(flags.timeout, (signal) =>
        runScan(client, request, signal),
      );
      if (failure) {
        // No table: "No findings" would read as good news from a scan that never looked.
        report(flags, { scan, changes: null, gate: null }, () => '');
        for (const warning of scan.warnings) note(formatWarning(warning));
        if (scan.urlsTested > 0) note(`Tested at least ${counted(scan.urlsTested, 'URL')}.`);
        throw new ExitError(EXIT_CODES.unfinished, failure);
      }
      note(`${describeReach(scan)}\n`);
      await conclude(client, flags, { scan });
    });

function describeReach(scan: ScanDetail): string {
  const { urlsTested, incomplete } = scan;
  if (missedApp(scan)) return 'The scan did not see the app.';
  const tested =
    urlsTested > 0 ? `Tested ${counted(urlsTested, 'URL')}.` : 'The engine did not say what it tested.';
  return incomplete?.reason === 'cut_short' ? `${tested} ${incomplete.message}` : tested;
}

async function chooseWhatToScan(client: Client, flags: TargetFlags & GateFlags, url: string | undefined) {
  const { target, newOnly } = flags;
  if (target === undefined) {
    if (url === undefined) throw new UsageError('Say what to scan, as in `sortie scan localhost:3000`.');
    return { targetId: (await findOrAddTarget(client, url)).id };
  }
  if (url !== undefined && !newOnly) {
    throw new UsageError('A URL together with --target is a preview of that target, so it needs --new-only.');
  }
  return { targetId: (await findTarget(client, target)).id, url };
}
