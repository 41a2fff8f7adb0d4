import type { Schedule } from '@sortie/contracts';
import { asMinute, describeTiming, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { findSchedule } from '../api/find-by-name.js';
import { findTarget } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import { option } from '../input/options.js';
import { scheduleOptions, toScheduleChanges } from '../input/schedule-flags.js';
import { hasAnyValue } from '../input/values.js';
import { formatSchedule, formatSchedules } from '../output/format-schedule.js';
import { forShell } from '../output/phrases.js';
import { report } from '../output/terminal.js';

const scheduleCommand = (name: string, description: string) =>
  new ApiCommand(name, description).argument('<schedule>', 'its id, or its target if that has only one');

export const schedulesCommand = () =>
  listingGroup('schedules', 'list, add and change recurring scans, whose times are in UTC', (name) =>
    new ApiCommand(name, 'list schedules, newest first')
      .addOptions([option('-t, --target <target>', "only this target's")])
      .callsApi(list),
  ).addCommands([
    new ApiCommand('add', 'scan a target again and again, as in `add shop.example --weekly mon --at 02:30`')
      .argument('<target>', 'its id or URL')
      .addOptions(scheduleOptions())
      .callsApi(async (client, flags, name: string) => {
        const { frequency, ...settings } = toScheduleChanges(flags);
        if (!frequency)
          throw new UsageError('Say how often: --daily, --weekly DAY, --biweekly DAY or --monthly DAY.');
        if (!flags.at) throw new UsageError('Say at what time of day, in UTC, as in --at 02:30.');

        const { id: targetId } = await findTarget(client, name);
        const { schedule } = await client.schedules.create({ targetId, frequency, ...settings, ...flags.at });
        reportSchedule(flags, schedule);
      }),
    scheduleCommand('show', 'show a schedule, and why it last skipped')
      .alias('view')
      .callsApi(async (client, flags, name: string) => {
        reportSchedule(flags, await findSchedule(client, name));
      }),
    scheduleCommand('update', 'change when or how a schedule scans')
      .addOptions(scheduleOptions())
      .callsApi(async (client, flags, name: string) => {
        const changes = toScheduleChanges(flags);
        if (!hasAnyValue(changes))
          throw new UsageError('Say what to change. `sortie schedules update --help` lists it all.');

        const { id } = await findSchedule(client, name);
        const { schedule } = await client.schedules.update({ id, ...changes });
        reportSchedule(flags, schedule);
      }),
    scheduleCommand('enable', 'resume a schedule, from its next time on').callsApi(
      async (client, flags, name: string) => {
        const { id } = await findSchedule(client, name);
        const { schedule } = await client.schedules.update({ id, enabled: true });
        const next = asMinute(schedule.nextRunAt);
        report(flags, { schedule }, () => `Enabled ${inBrief(schedule)}. It runs next at ${next}.`);
      },
    ),
    scheduleCommand('disable', 'pause a schedule, and cancel its queued scan').callsApi(
      async (client, flags, name: string) => {
        const { id } = await findSchedule(client, name);
        const { schedule } = await client.schedules.update({ id, enabled: false });
        report(flags, { schedule }, () => `Disabled ${inBrief(schedule)}`);
      },
    ),
    scheduleCommand('remove', 'delete a schedule, and cancel its queued scan').callsApi(
      async (client, flags, name: string) => {
        const schedule = await findSchedule(client, name);
        await client.schedules.delete({ id: schedule.id });
        report(flags, { id: schedule.id }, () => `Removed ${inBrief(schedule)}`);
      },
    ),
  ]);

async function list(client: Client, flags: ApiFlags & { target?: string }): Promise<void> {
  const target = flags.target === undefined ? undefined : await findTarget(client, flags.target);
  const { schedules } = await client.schedules.list({ targetId: target?.id });
  const example = `sortie schedules add ${forShell(flags.target ?? 'TARGET')} --daily --at 02:00`;
  report(flags, { schedules }, (style) =>
    schedules.length > 0 ? formatSchedules(schedules, style) : `No schedules. Add one with \`${example}\`.`,
  );
}

const inBrief = (schedule: Schedule): string =>
  toPlainLine(`the schedule for ${schedule.target.domain} (${describeTiming(schedule)})`);

const reportSchedule = (flags: ApiFlags, schedule: Schedule): void =>
  report(flags, { schedule }, (style) => formatSchedule(schedule, style));
