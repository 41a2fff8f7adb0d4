import type { Schedule } from '@sortie/contracts';
import { describeTiming, isId } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { UsageError } from '../usage-error.js';
import { findTarget } from './find-target.js';

/** `name` is a schedule's id, or the id or URL of a target that has just one. */
export async function findSchedule(client: Client, name: string): Promise<Schedule> {
  const wanted = isId(name) ? name.toLowerCase() : (await findTarget(client, name)).id;
  const { schedules } = await client.schedules.list();
  const matches = schedules.filter(({ id, targetId }) => wanted === id || wanted === targetId);

  const [only, ...others] = matches;
  if (!only) {
    const problem = isId(name) ? `No schedule has the id ${name}` : `${name} has no schedule`;
    throw new UsageError(`${problem}. \`sortie schedules\` lists them.`);
  }
  if (others.length === 0) return only;

  const choices = matches.map((schedule) => `  ${schedule.id}  ${describeTiming(schedule)}`);
  throw new UsageError([`${name} has several schedules. Name one by its id:`, ...choices].join('\n'));
}
