import { routeOutcome, type ScanRoute } from '@sortie/contracts';
import { collect, eachItem } from '@sortie/sdk';
import { ApiCommand } from '../api/api-command.js';
import { choiceOption } from '../input/options.js';
import { asId } from '../input/values.js';
import { formatTable } from '../output/table.js';
import { report } from '../output/terminal.js';

const COLUMNS: Record<string, (route: ScanRoute) => string> = {
  METHOD: ({ method }) => method,
  URL: ({ url }) => url,
  OUTCOME: ({ outcome, status }) => (status === null ? outcome : `${outcome} (${status})`),
  'FOUND BY': ({ source }) => source ?? '',
  LOGIN: ({ login }) => login ?? '',
  DETAIL: ({ detail }) => detail ?? '',
};

export const routesCommand = () =>
  new ApiCommand('routes', 'list the routes that a scan reached, skipped and wrote to')
    .argument('<scan>', "the scan's id", asId)
    .addOptions([choiceOption('--outcome <outcome>', 'only these', routeOutcome.options)])
    .callsApi(async (client, flags, id: string) => {
      const { outcome } = flags;
      const routes = await collect(
        eachItem('routes', (page) => client.scans.listRoutes({ ...page, id, outcome })),
      );
      report(flags, { routes }, (style) => formatTable(routes, COLUMNS, style, 'No routes are listed.'));
    });
