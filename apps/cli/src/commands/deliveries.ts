import { counted, isId } from '@sortie/domain';
import { collect, eachItem } from '@sortie/sdk';
import { ApiCommand } from '../api/api-command.js';
import { findIntegration } from '../api/find-by-name.js';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { option } from '../input/options.js';
import { asCount, asId, repeated } from '../input/values.js';
import { formatDeliveryLog } from '../output/format-integration.js';
import { inWords } from '../output/phrases.js';
import { report } from '../output/terminal.js';

export const integrationCommand = (name: string, description: string) =>
  new ApiCommand(name, description).argument('<integration>', 'its name or id');

/** The subcommands of `sortie integrations` that send something, or show what was sent. */
export const deliveryCommands = () => [
  integrationCommand('test', 'send a sample event, and say how it went').callsApi(
    async (client, flags, name: string) => {
      const { id } = await findIntegration(client, name);
      const result = await client.integrations.test({ id });
      report(flags, result, () => (result.success ? `Delivered in ${result.responseTime} ms.` : ''));
      if (!result.success)
        throw new ExitError(EXIT_CODES.unfinished, `${result.message}\n${result.error ?? ''}`);
    },
  ),
  integrationCommand('send', 'send chosen findings, whatever its filters')
    .argument('<ids...>', 'as `sortie findings` lists them', repeated(asId))
    .callsApi(async (client, flags, name: string, findingIds: string[]) => {
      const { id } = await findIntegration(client, name);
      const { queued, skipped } = await client.integrations.sendFindings({ id, findingIds });
      report(flags, { queued, skipped }, () =>
        [
          `Queued ${counted(queued, 'finding')}.`,
          ...skipped.map(({ findingId, reason }) => `Skipped ${findingId}: ${inWords(reason)}.`),
        ].join('\n'),
      );
    }),
  integrationCommand('logs', 'list its delivery attempts, newest first')
    .addOptions([
      option('--failed', 'only the failures'),
      option('-L, --limit <count>', 'only the newest so many', asCount).default(20),
    ])
    .callsApi(async (client, flags, name: string) => {
      // A deleted one is in no list, but still has its log.
      const id = isId(name) ? name : (await findIntegration(client, name)).id;
      const status = flags.failed && 'failed';
      const pages = eachItem('data', async (page) => {
        const { data, pagination } = await client.integrations.listLogs({ ...page, id, status });
        return { data, ...pagination };
      });
      const entries = await collect(pages, { limit: flags.limit });
      report(flags, { entries }, (style) => formatDeliveryLog(entries, style));
    }),
  integrationCommand('redeliver', "send a log entry's message again")
    .argument('<id>', 'as `sortie integrations logs` lists it', asId)
    .callsApi(async (client, flags, name: string, logId: string) => {
      const { id } = await findIntegration(client, name);
      const { deliveryId } = await client.integrations.redeliver({ id, logId });
      report(flags, { deliveryId }, () => 'Queued. Its next attempt will be in the log.');
    }),
];
