import type { Engine } from '@sortie/contracts';
import { ApiCommand, listingGroup } from '../api/api-command.js';
import { formatTable } from '../output/table.js';
import { report } from '../output/terminal.js';

const COLUMNS: Record<string, (engine: Engine) => string> = {
  NAME: ({ name }) => name,
  IMAGE: ({ imageRef }) => imageRef,
  DIGEST: ({ imageDigest }) => imageDigest,
};

export const enginesCommand = () =>
  listingGroup('engines', 'list the engines that `scan --engine` takes', (name) =>
    new ApiCommand(name, 'list engines').callsApi(async (client, flags) => {
      const { engines } = await client.scans.listEngines();
      report(flags, { engines }, (style) =>
        formatTable(engines, COLUMNS, style, 'No engines. Ask your operator to pin one.'),
      );
    }),
  );
