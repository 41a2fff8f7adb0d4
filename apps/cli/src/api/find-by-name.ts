import type { Integration, Runner, Schedule, TargetFinding } from '@sortie/contracts';
import { describeTiming, isId } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { UsageError } from '../exit-error.js';
import { findTarget } from './find-target.js';
import { onlyOf } from './only-of.js';

/** `name` is an id, or a name in any letter case. */
export async function findRunner(client: Client, name: string): Promise<Runner> {
  return pickRunner((await client.runners.list()).runners, name);
}

export function pickRunner(runners: readonly Runner[], typed: string): Runner {
  const name = typed.trim();
  // Checked here, so that a token given by mistake is not quoted.
  if (/^svc[ekr]_/.test(name)) throw new UsageError("That is a token. Give the runner's name or id.");

  const folded = name.toLowerCase();
  const matches = runners.filter((runner) => runner.id === folded || runner.name.toLowerCase() === folded);
  // A revoked runner's name often goes to the one that replaces it.
  const enrolled = matches.filter(({ status }) => status !== 'revoked');
  const describe = ({ status, network }: Runner) => `${status}, in the network "${network}"`;
  const only = onlyOf(enrolled, `Several runners are named "${name}"`, describe) ?? matches.at(-1);
  if (only) return only;
  const what = isId(name) ? `has the id ${name}` : `is named "${name}"`;
  throw new UsageError(`No runner ${what}. \`sortie runners\` lists them.`);
}

/** A finding of whichever target has it. */
export async function findFinding(client: Client, id: string): Promise<TargetFinding> {
  const { findings } = await client.findings.list({ q: id, includeArchived: true });
  const finding = findings.find((candidate) => candidate.id === id);
  if (!finding) throw new UsageError(`No target has the finding ${id}. \`sortie findings\` lists theirs.`);
  return finding;
}

/** `typed` is an id, or a name in any letter case. */
export async function findIntegration(client: Client, typed: string): Promise<Integration> {
  const folded = typed.trim().toLowerCase();
  const { data } = await client.integrations.list();
  const matches = data.filter(({ id, name }) => id === folded || name.toLowerCase() === folded);
  const several = `Several integrations are named "${matches[0]?.name ?? ''}"`;
  const only = onlyOf(matches, several, ({ provider }) => provider);
  if (only) return only;
  // Not quoted, since a webhook's URL may have been given by mistake.
  throw new UsageError('No integration has that name or id. `sortie integrations` lists them.');
}

/** `name` is a schedule's id, or the id or URL of a target that has just one. */
export async function findSchedule(client: Client, name: string): Promise<Schedule> {
  const wanted = isId(name) ? name.toLowerCase() : (await findTarget(client, name)).id;
  const { schedules } = await client.schedules.list();
  const matches = schedules.filter(({ id, targetId }) => wanted === id || wanted === targetId);
  const only = onlyOf(matches, `${name} has several schedules`, describeTiming);
  if (only) return only;
  const problem = isId(name) ? `No schedule has the id ${name}` : `${name} has no schedule`;
  throw new UsageError(`${problem}. \`sortie schedules\` lists them.`);
}
