import { userStatus } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { ApiCommand } from '../api/api-command.js';
import { UsageError } from '../exit-error.js';
import { choiceOption, option } from '../input/options.js';
import { asDeadline, asId, hasAnyValue, nullIfNever, repeated } from '../input/values.js';
import { report } from '../output/terminal.js';

const HELP = `
All of the findings change, or none.

Examples:
  sortie triage ID ID --status false_positive --note "Test data only"
  sortie triage ID --status accepted_risk --until 2030-01-31`;

export const triageCommand = () =>
  new ApiCommand('triage', "set findings' status, note or dates")
    .argument('<ids...>', 'as `sortie findings` lists them', repeated(asId))
    .addOptions([
      choiceOption('-s, --status <status>', 'the new status', userStatus.options),
      option('-m, --note <text>', 'why; it is kept in the history'),
      option('--until <date>', 'when an accepted risk reopens, or "never"', asDeadline),
      option('--due <date>', 'when the fix is due, or "never"', asDeadline),
      option('--archive', 'archive them, if they are fixed or dismissed'),
      option('--no-archive', 'bring them back from the archive'),
    ])
    .addHelpText('after', HELP)
    .callsApi(async (client, flags, ids: string[]) => {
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
      const rest = updated < findingIds.length ? `; ${findingIds.length - updated} needed no change` : '';
      report(flags, { updated }, () => `Updated ${counted(updated, 'finding')}${rest}.`);
    });
