import type { Schedule } from '@sortie/contracts';
import { asMinute, describeTiming, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { findSchedule } from '../api/find-by-name.js';
import { findTarget } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import { type ScheduleFlags, scheduleOptions, toScheduleChanges } from '../input/schedule-flags.js';
import { hasAnyValue } from '../input/values.js';
import { formatSchedule, formatSchedules } from '../output/format-schedule.js';
import { forShell } from '../output/phrases.js';
import { report } from '../output/terminal.js';

interface ListFlags extends ApiFlags {
  target?: string;
}

const scheduleCommand = (name: string, description: string) =>
  new ApiCommand(name)
    .description(description)
    .argument('<schedule>', 'its id, or its target if that has only one');

export const schedulesCommand = () =>
  listingGroup('schedules', 'list, add and change recurring scans, whose times are in UTC', (name) =>
    new ApiCommand(name)
      .description('list schedules, newest first')
      .option('-t, --target <target>', "only this target's")
      .callsApi(list),
  )
    .addCommand(
      new ApiCommand('add')
        .description('scan a target again and again, as in `add shop.example --weekly mon --at 02:30`')
        .argument('<target>', 'its id or URL')
        .addOptions(scheduleOptions())
        .callsApi(add),
    )
    .addCommand(
      scheduleCommand('show', 'show a schedule, and why it last skipped').alias('view').callsApi(show),
    )
    .addCommand(
      scheduleCommand('update', 'change when or how a schedule scans')
        .addOptions(scheduleOptions())
        .callsApi(update),
    )
    .addCommand(scheduleCommand('enable', 'resume a schedule, from its next time on').callsApi(enable))
    .addCommand(scheduleCommand('disable', 'pause a schedule, and cancel its queued scan').callsApi(disable))
    .addCommand(scheduleCommand('remove', 'delete a schedule, and cancel its queued scan').callsApi(remove));

async function list(client: Client, flags: ListFlags): Promise<void> {
  const target = flags.target === undefined ? undefined : await findTarget(client, flags.target);
  const { schedules } = await client.schedules.list({ targetId: target?.id });
  const example = `sortie schedules add ${forShell(flags.target ?? 'TARGET')} --daily --at 02:00`;
  report(flags, { schedules }, (style) =>
    schedules.length > 0 ? formatSchedules(schedules, style) : `No schedules. Add one with \`${example}\`.`,
  );
}

async function add(client: Client, flags: ApiFlags & ScheduleFlags, name: string): Promise<void> {
  const { frequency, ...settings } = toScheduleChanges(flags);
  if (!frequency)
    throw new UsageError('Say how often: --daily, --weekly DAY, --biweekly DAY or --monthly DAY.');
  if (!flags.at) throw new UsageError('Say at what time of day, in UTC, as in --at 02:30.');

  const { id: targetId } = await findTarget(client, name);
  const { schedule } = await client.schedules.create({ targetId, frequency, ...settings, ...flags.at });
  reportSchedule(flags, schedule);
}

async function show(client: Client, flags: ApiFlags, name: string): Promise<void> {
  reportSchedule(flags, await findSchedule(client, name));
}

async function update(client: Client, flags: ApiFlags & ScheduleFlags, name: string): Promise<void> {
  const changes = toScheduleChanges(flags);
  if (!hasAnyValue(changes))
    throw new UsageError('Say what to change. `sortie schedules update --help` lists it all.');

  const { id } = await findSchedule(client, name);
  const { schedule } = await client.schedules.update({ id, ...changes });
  reportSchedule(flags, schedule);
}

async function enable(client: Client, flags: ApiFlags, name: string): Promise<void> {
  const { id } = await findSchedule(client, name);
  const { schedule } = await client.schedules.update({ id, enabled: true });
  report(
    flags,
    { schedule },
    () => `Enabled ${inBrief(schedule)}. It runs next at ${asMinute(schedule.nextRunAt)}.`,
  );
}

async function disable(client: Client, flags: ApiFlags, name: string): Promise<void> {
  const { id } = await findSchedule(client, name);
  const { schedule } = await client.schedules.update({ id, enabled: false });
  report(flags, { schedule }, () => `Disabled ${inBrief(schedule)}`);
}

async function remove(client: Client, flags: ApiFlags, name: string): Promise<void> {
  const schedule = await findSchedule(client, name);
  await client.schedules.delete({ id: schedule.id });
  report(flags, { id: schedule.id }, () => `Removed ${inBrief(schedule)}`);
}

const inBrief = (schedule: Schedule): string =>
  toPlainLine(`the schedule for ${schedule.target.domain} (${describeTiming(schedule)})`);

const reportSchedule = (flags: ApiFlags, schedule: Schedule): void =>
  report(flags, { schedule }, (style) => formatSchedule(schedule, style));
