import { createSchedule } from './schedules/create-schedule.js';
import { deleteSchedule } from './schedules/delete-schedule.js';
import { getSchedule, listSchedules } from './schedules/read-schedules.js';
import { updateSchedule } from './schedules/update-schedule.js';
import { onTargetDeleted, onTargetRenamed } from './targets/target-copies.js';

export const operations = [createSchedule, listSchedules, getSchedule, updateSchedule, deleteSchedule];

export const consumers = [onTargetRenamed, onTargetDeleted];
