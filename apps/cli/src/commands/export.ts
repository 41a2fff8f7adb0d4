import { exportFormat } from '@sortie/contracts';
import { ApiCommand } from '../api/api-command.js';
import { findTargetOrOnly } from '../api/find-target.js';
import { filterOptions, toFilters } from '../input/filter-flags.js';
import { choiceOption, option } from '../input/options.js';
import { deliverFile, formatOfName, OUTPUT_OPTION } from '../output/deliver-file.js';

const HELP = `
Examples:
  sortie export --target app.example.com --output findings.csv
  sortie export --scan SCAN_ID --format sarif > sortie.sarif`;

export const exportCommand = () =>
  new ApiCommand('export', "write a target's or a scan's findings as SARIF, CSV or JSON")
    .addOptions([
      option(...OUTPUT_OPTION),
      choiceOption('--format <format>', "by default the file's extension, or json", exportFormat.options),
      ...filterOptions(),
    ])
    .addHelpText('after', HELP)
    .callsApi(async (client, flags) => {
      const {
        scan: scanId,
        severity,
        status,
        format = formatOfName(flags.output, exportFormat.options),
      } = flags;
      await deliverFile(flags, format, async () => {
        if (scanId !== undefined)
          return client.exports.ofScan({ scanId, format, severity, userStatus: status });
        const { id: targetId } = await findTargetOrOnly(client, flags.target);
        return client.exports.ofTarget({ targetId, format, ...toFilters(flags) });
      });
    });
