import { counted } from '@sortie/domain';
import { ApiCommand } from '../api/api-command.js';
import { option } from '../input/options.js';
import { asId } from '../input/values.js';
import { note, report } from '../output/terminal.js';

const HELP = `
Use it when a scan did not recognise an app that was rewritten. Look at what the
scan saw first: a block page or a maintenance notice is not your app.

Example:
  sortie confirm-app SCAN_ID --note "Rewritten in March"`;

export const confirmAppCommand = () =>
  new ApiCommand('confirm-app', "confirm that what a scan saw is the target's app, rewritten")
    .argument('<scan>', "the scan's id", asId)
    .addOptions([option('-m, --note <text>', "why; it is kept in the findings' history")])
    .addHelpText('after', HELP)
    .callsApi(async (client, flags, scanId: string) => {
      const confirmation = await client.findings.confirmApp({ scanId, note: flags.note });
      const { findingCount } = confirmation;
      const effect =
        findingCount > 0 ? ` Scans of it can now retest ${counted(findingCount, 'earlier finding')}.` : '';
      report(flags, confirmation, () => `Confirmed that what this scan saw is the target's app.${effect}`);
      note('This verifies and closes nothing by itself. Scan or retest again for that.');
    });
