import type { Integration } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';
import { UsageError } from '../usage-error.js';

/** `typed` is an id, or a name in any letter case. */
export async function findIntegration(client: Client, typed: string): Promise<Integration> {
  const folded = typed.trim().toLowerCase();
  const { data } = await client.integrations.list();
  const matches = data.filter(({ id, name }) => id === folded || name.toLowerCase() === folded);

  const [only, ...others] = matches;
  // Not quoted, since a webhook's URL may have been given by mistake.
  if (!only) throw new UsageError('No integration has that name or id. `sortie integrations` lists them.');
  if (others.length === 0) return only;
  const choices = matches.map(({ id, provider }) => `  ${id}  ${provider}`);
  throw new UsageError(
    [`Several integrations are named "${only.name}". Name one by its id:`, ...choices].join('\n'),
  );
}
