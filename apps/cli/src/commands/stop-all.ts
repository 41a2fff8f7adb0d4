import { counted } from '@sortie/domain';
import { ApiCommand } from '../api/api-command.js';
import { findTarget } from '../api/find-target.js';
import { option } from '../input/options.js';
import { formatTable } from '../output/table.js';
import { note, report } from '../output/terminal.js';

export const stopAllCommand = () =>
  new ApiCommand('stop-all', 'cancel every live scan, queued ones included')
    .addOptions([option('-t, --target <target>', "only this target's scans")])
    .callsApi(async (client, flags) => {
      const target = flags.target === undefined ? undefined : await findTarget(client, flags.target);
      const { scans } = await client.scans.stopAll({ targetId: target?.id });
      report(flags, { scans }, (style) =>
        formatTable(scans, { SCAN: ({ id }) => id, URL: ({ scanUrl }) => scanUrl }, style, ''),
      );
      note(
        scans.length > 0 ? `Cancelled ${counted(scans.length, 'scan')}.` : 'No scan was running or waiting.',
      );
    });
