import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { findTarget } from '../api/find-target.js';
import { formatTable } from '../output/table.js';
import { note, report } from '../output/terminal.js';

interface Flags extends ApiFlags {
  target?: string;
}

export const stopAllCommand = () =>
  new ApiCommand('stop-all')
    .description('cancel every live scan, queued ones included')
    .option('-t, --target <target>', "only this target's scans")
    .callsApi(stopAll);

async function stopAll(client: Client, flags: Flags): Promise<void> {
  const target = flags.target === undefined ? undefined : await findTarget(client, flags.target);
  const { scans } = await client.scans.stopAll({ targetId: target?.id });
  report(flags, { scans }, (style) =>
    scans.length > 0
      ? formatTable(scans, { SCAN: ({ id }) => id, URL: ({ scanUrl }) => scanUrl }, style)
      : '',
  );
  note(scans.length > 0 ? `Cancelled ${counted(scans.length, 'scan')}.` : 'No scan was running or waiting.');
}
