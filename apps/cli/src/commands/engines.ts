import type { Engine } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { formatTable } from '../output/table.js';
import { report } from '../output/terminal.js';

const COLUMNS: Record<string, (engine: Engine) => string> = {
  NAME: ({ name }) => name,
  IMAGE: ({ imageRef }) => imageRef,
  DIGEST: ({ imageDigest }) => imageDigest,
};

export const enginesCommand = () =>
  listingGroup('engines', 'list the engines that `scan --engine` takes', (name) =>
    new ApiCommand(name).description('list engines').callsApi(list),
  );

async function list(client: Client, flags: ApiFlags): Promise<void> {
  const { engines } = await client.scans.listEngines();
  report(flags, { engines }, (style) =>
    engines.length > 0 ? formatTable(engines, COLUMNS, style) : 'No engines. Ask your operator to pin one.',
  );
}
