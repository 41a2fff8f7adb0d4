import { type UserStatus, userStatus } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { Option } from 'commander';
import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { UsageError } from '../exit-error.js';
import { asDeadline, asId, choiceOption, hasAnyValue, nullIfNever, repeated } from '../input/values.js';
import { report } from '../output/terminal.js';

interface Flags extends ApiFlags {
  status?: UserStatus;
  note?: string;
  until?: string;
  due?: string;
  archive?: boolean;
}

const HELP = `
All of the findings change, or none.

Examples:
  sortie triage ID ID --status false_positive --note "Test data only"
  sortie triage ID --status accepted_risk --until 2030-01-31`;

export const triageCommand = () =>
  new ApiCommand('triage')
    .description("set findings' status, note or dates")
    .argument('<ids...>', 'as `sortie findings` lists them', repeated(asId))
    .addOptions([
      choiceOption('-s, --status <status>', 'the new status', userStatus.options),
      new Option('-m, --note <text>', 'why; it is kept in the history'),
      new Option('--until <date>', 'when an accepted risk reopens, or "never"').argParser(asDeadline),
      new Option('--due <date>', 'when the fix is due, or "never"').argParser(asDeadline),
      new Option('--archive', 'archive them, if they are fixed or dismissed'),
      new Option('--no-archive', 'bring them back from the archive'),
    ])
    .addHelpText('after', HELP)
    .callsApi(triage);

async function triage(client: Client, flags: Flags, ids: string[]): Promise<void> {
  const changes = {
    userStatus: flags.status,
    note: flags.note,
    acceptedUntil: nullIfNever(flags.until),
    dueAt: nullIfNever(flags.due),
    archived: flags.archive,
  };
  if (!hasAnyValue(changes))
    throw new UsageError('Say what to change: --status, --note, --until, --due or --archive.');

  const findingIds = [...new Set(ids)];
  const { updated } = await client.findings.updateMany({ findingIds, ...changes });
  const unchanged = findingIds.length - updated;
  report(
    flags,
    { updated },
    () => `Updated ${counted(updated, 'finding')}${unchanged > 0 ? `; ${unchanged} needed no change` : ''}.`,
  );
}
