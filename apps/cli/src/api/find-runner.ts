import type { Runner } from '@sortie/contracts';
import { isId } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { UsageError } from '../usage-error.js';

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
  const [only, ...others] = enrolled.length > 0 ? enrolled : matches.slice(-1);
  if (!only) {
    const what = isId(name) ? `has the id ${name}` : `is named "${name}"`;
    throw new UsageError(`No runner ${what}. \`sortie runners\` lists them.`);
  }
  if (others.length === 0) return only;

  const choices = enrolled.map(
    ({ id, status, network }) => `  ${id}  ${status}, in the network "${network}"`,
  );
  throw new UsageError([`Several runners are named "${name}". Name one by its id:`, ...choices].join('\n'));
}
