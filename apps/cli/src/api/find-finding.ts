import type { TargetFinding } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';
import { UsageError } from '../usage-error.js';

/** A finding of whichever target has it. */
export async function findFinding(client: Client, id: string): Promise<TargetFinding> {
  const { findings } = await client.findings.list({ q: id, includeArchived: true });
  const finding = findings.find((candidate) => candidate.id === id);
  if (!finding) throw new UsageError(`No target has the finding ${id}. \`sortie findings\` lists theirs.`);
  return finding;
}
