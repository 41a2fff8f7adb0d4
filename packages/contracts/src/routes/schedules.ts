import { z } from 'zod';
import { EXAMPLE_ID, id, text } from '../fields.js';
import { DEFAULT_ENGINE, modelPreset } from '../resources/scan.js';
import { frequency, MAX_DAY_OF_MONTH, MAX_SCHEDULES, schedule } from '../resources/schedule.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'scheduler' } as const;
const managing = { access: 'manage', audit: 'schedule' } as const;

function wholeNumber(min: number, max: number, hint = '') {
  const advice = `Use a whole number from ${min} to ${max}${hint}`;
  // A missing value keeps the usual "Required".
  return z
    .int({ error: ({ input }) => (input === undefined ? undefined : advice) })
    .min(min, advice)
    .max(max, advice);
}

const settings = z.strictObject({
  frequency,
  hour: wholeNumber(0, 23).describe('In UTC.'),
  minute: wholeNumber(0, 59),
  dayOfWeek: wholeNumber(0, 6, ', where 0 is Sunday')
    .nullish()
    .describe('0 is Sunday. `weekly` and `biweekly` need it, and the others ignore it.'),
  dayOfMonth: wholeNumber(1, MAX_DAY_OF_MONTH, ', which every month has')
    .nullish()
    .describe('`monthly` needs it, and the others ignore it.'),
  modelPreset,
  engine: text(63)
    .toLowerCase()
    .nullable()
    .transform((name) => name ?? DEFAULT_ENGINE)
    .describe('A name from `GET /engines`, or null for the default.'),
});

const oneSchedule = z.object({ schedule });

export const schedules = defineRoutes('schedules', shared, {
  create: {
    ...managing,
    method: 'POST',
    path: '/schedules',
    summary: 'Schedule recurring scans of a target',
    description: `Times are in UTC. An account may have ${MAX_SCHEDULES} schedules.`,
    body: z.strictObject({
      targetId: id,
      ...settings.shape,
      minute: settings.shape.minute.default(0),
      modelPreset: modelPreset.default('medium'),
      engine: settings.shape.engine.default(DEFAULT_ENGINE),
    }),
    example: { targetId: EXAMPLE_ID, frequency: 'weekly', dayOfWeek: 1, hour: 2, minute: 30 },
    output: oneSchedule,
    status: 201,
    errors: [
      'license_inactive',
      'scheduling_not_in_plan',
      'not_found',
      'target_archived',
      'target_not_scannable',
      'too_many_schedules',
    ],
  },
  list: {
    access: 'read',
    method: 'GET',
    path: '/schedules',
    summary: 'List schedules, enabled or not, newest first',
    query: z.object({ targetId: id.optional() }),
    output: z.object({ schedules: z.array(schedule) }),
    errors: ['not_found'],
  },
  get: {
    access: 'read',
    method: 'GET',
    path: '/schedules/:id',
    summary: 'Get a schedule',
    output: oneSchedule,
  },
  update: {
    ...managing,
    method: 'PATCH',
    path: '/schedules/:id',
    summary: 'Change, enable or disable a schedule',
    description: 'Only what is sent changes. Disabling it cancels its scan, if no runner has claimed that.',
    body: settings.extend({ enabled: z.boolean() }).partial(),
    example: { modelPreset: 'high' },
    output: oneSchedule,
    errors: ['license_inactive', 'scheduling_not_in_plan', 'target_archived'],
  },
  delete: {
    ...managing,
    method: 'DELETE',
    path: '/schedules/:id',
    summary: 'Delete a schedule',
    description: 'Its scan is cancelled if no runner has claimed it, and otherwise goes on.',
    output: z.object({ success: z.literal(true) }),
  },
});
