import {
  type ApiFlags,
  choiceOption,
  EXIT_CODES,
  ExitError,
  formatTable,
  listingGroup,
  repeated,
  report,
  UsageError,
} from '@sortie/cli';
import {
  parkedId,
  type ParkedMessage,
  type ReplayResult,
  SERVICE_NAMES,
  type ServiceName,
} from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { isRefusal } from '@sortie/sdk';
import { InvalidArgumentError } from 'commander';
import { type Admin, ADMIN_API_HELP, AdminApiCommand } from '../admin-api-command.js';
import {
  formatNothingParked,
  formatParked,
  formatReplays,
  formatUnavailable,
  PARKED_COLUMNS,
  type Unavailable,
} from './format-parked.js';

interface ListFlags extends ApiFlags {
  service?: ServiceName;
}

const ID = 'as `sortie admin parked` lists it';

const serviceOption = () => choiceOption('--service <name>', "only this service's", SERVICE_NAMES);

export const parkedCommand = () =>
  listingGroup('parked', 'list, replay and discard the messages that kept failing', (name) =>
    new AdminApiCommand(name)
      .description('list the parked messages, oldest first')
      .addOption(serviceOption())
      .callsAdminApi(list),
  )
    .addHelpText('after', ADMIN_API_HELP)
    .addCommand(
      new AdminApiCommand('show')
        .description('show a message, with its payload and why it failed')
        .argument('<id>', ID, asParkedId)
        .callsAdminApi(show),
    )
    .addCommand(
      new AdminApiCommand('replay')
        .description('try messages again; those that still fail stay parked')
        .argument('[ids...]', ID, repeated(asParkedId))
        .option('--all', 'every parked message, oldest first')
        .addOption(serviceOption())
        .callsAdminApi(replay),
    )
    .addCommand(
      new AdminApiCommand('discard')
        .description('delete a message, which is then never handled')
        .argument('<id>', ID, asParkedId)
        .callsAdminApi(discard),
    );

function asParkedId(text: string): string {
  const { data } = parkedId.safeParse(text.trim().toLowerCase());
  if (!data) throw new InvalidArgumentError(`Give a whole id, ${ID}.`);
  return data;
}

async function list(admin: Admin, flags: ListFlags): Promise<void> {
  const { messages, unavailable } = await readParked(admin, flags.service);
  report(flags, { messages, unavailable }, (style) =>
    messages.length > 0 ? formatTable(messages, PARKED_COLUMNS, style) : formatNothingParked(unavailable),
  );
  endUnfinished(unavailable.map(formatUnavailable));
}

async function show(admin: Admin, flags: ApiFlags, id: string): Promise<void> {
  const { message } = await admin.getParked({ parkedId: id });
  report(flags, { message }, (style) => formatParked(message, style));
}

async function replay(admin: Admin, flags: ListFlags & { all?: true }, ids: string[] = []): Promise<void> {
  if (flags.all ? ids.length > 0 : ids.length === 0) throw new UsageError('Give either ids or --all.');
  if (flags.service && !flags.all) throw new UsageError('--service goes with --all.');

  const { messages, unavailable } = flags.all
    ? await readParked(admin, flags.service)
    : { messages: [...new Set(ids)].map((id) => ({ id })), unavailable: [] };
  const results: ReplayResult[] = [];
  for (const { id } of messages) results.push(await replayOne(admin, id));

  report(flags, { results, unavailable }, () => formatReplays(results) || formatNothingParked(unavailable));
  const failed = results.filter(({ handled }) => !handled).length;
  endUnfinished([
    ...(failed > 0 ? [`${failed} of ${counted(results.length, 'message')} could not be replayed.`] : []),
    ...unavailable.map(formatUnavailable),
  ]);
}

/** One message that is gone, or whose service is, must not stop the rest. */
const replayOne = (admin: Admin, id: string): Promise<ReplayResult> =>
  admin.replayParked({ parkedId: id }).catch((error: unknown) => {
    if (!isRefusal(error, 'not_found') && !isRefusal(error, 'service_unavailable')) throw error;
    return { id, handled: false, error: error.message };
  });

async function discard(admin: Admin, flags: ApiFlags, id: string): Promise<void> {
  await admin.discardParked({ parkedId: id });
  report(flags, { id }, () => `Discarded ${id}`);
}

function endUnfinished(problems: readonly string[]): void {
  if (problems.length > 0) throw new ExitError(EXIT_CODES.unfinished, problems.join('\n'));
}

/** Every parked message, oldest first, and the services that could not be asked. */
async function readParked(admin: Admin, service: ServiceName | undefined) {
  const messages: ParkedMessage[] = [];
  const unavailable = new Map<ServiceName, Unavailable>();
  let after: string | undefined;
  do {
    const page = await admin.listParked({ service, after });
    messages.push(...page.messages);
    for (const absent of page.unavailable) unavailable.set(absent.service, absent);
    after = page.next ?? undefined;
  } while (after);

  messages.sort((one, other) => one.parkedAt.localeCompare(other.parkedAt));
  return { messages, unavailable: [...unavailable.values()] };
}
