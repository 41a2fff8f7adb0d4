import { counted, isId } from '@sortie/domain';
import { type Client, collect, eachItem } from '@sortie/sdk';
import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { findIntegration } from '../api/find-by-name.js';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { asCount, asId, repeated } from '../input/values.js';
import { formatDeliveryLog } from '../output/format-integration.js';
import { inWords } from '../output/phrases.js';
import { report } from '../output/terminal.js';

interface LogFlags extends ApiFlags {
  failed?: true;
  limit: number;
}

export const INTEGRATION = ['<integration>', 'its name or id'] as const;

/** The subcommands of `sortie integrations` that send something, or show what was sent. */
export const deliveryCommands = () => [
  new ApiCommand('test')
    .description('send a sample event, and say how it went')
    .argument(...INTEGRATION)
    .callsApi(test),
  new ApiCommand('send')
    .description('send chosen findings, whatever its filters')
    .argument(...INTEGRATION)
    .argument('<ids...>', 'as `sortie findings` lists them', repeated(asId))
    .callsApi(send),
  new ApiCommand('logs')
    .description('list its delivery attempts, newest first')
    .argument(...INTEGRATION)
    .option('--failed', 'only the failures')
    .option('-L, --limit <count>', 'only the newest so many', asCount, 20)
    .callsApi(logs),
  new ApiCommand('redeliver')
    .description("send a log entry's message again")
    .argument(...INTEGRATION)
    .argument('<id>', 'as `sortie integrations logs` lists it', asId)
    .callsApi(redeliver),
];

async function test(client: Client, flags: ApiFlags, name: string): Promise<void> {
  const { id } = await findIntegration(client, name);
  const result = await client.integrations.test({ id });
  report(flags, result, () => (result.success ? `Delivered in ${result.responseTime} ms.` : ''));
  if (!result.success) throw new ExitError(EXIT_CODES.unfinished, `${result.message}\n${result.error ?? ''}`);
}

async function send(client: Client, flags: ApiFlags, name: string, findingIds: string[]): Promise<void> {
  const { id } = await findIntegration(client, name);
  const { queued, skipped } = await client.integrations.sendFindings({ id, findingIds });
  report(flags, { queued, skipped }, () =>
    [
      `Queued ${counted(queued, 'finding')}.`,
      ...skipped.map(({ findingId, reason }) => `Skipped ${findingId}: ${inWords(reason)}.`),
    ].join('\n'),
  );
}

async function logs(client: Client, flags: LogFlags, name: string): Promise<void> {
  // A deleted one is in no list, but still has its log.
  const id = isId(name) ? name : (await findIntegration(client, name)).id;
  const status = flags.failed && 'failed';
  const pages = eachItem('data', async (page) => {
    const { data, pagination } = await client.integrations.listLogs({ ...page, id, status });
    return { data, ...pagination };
  });
  const entries = await collect(pages, { limit: flags.limit });
  report(flags, { entries }, (style) => formatDeliveryLog(entries, style));
}

async function redeliver(client: Client, flags: ApiFlags, name: string, logId: string): Promise<void> {
  const { id } = await findIntegration(client, name);
  const { deliveryId } = await client.integrations.redeliver({ id, logId });
  report(flags, { deliveryId }, () => 'Queued. Its next attempt will be in the log.');
}
