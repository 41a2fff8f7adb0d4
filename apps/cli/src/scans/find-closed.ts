import type { ChangedFinding, ScanChanges } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { note } from '../output/terminal.js';
import type { Outcome } from './doubts.js';

/** The findings that an import closed because its file lacks them, worst first. */
export async function findClosed(
  client: Client,
  { scan, summary }: Outcome,
  { notRetested }: ScanChanges,
): Promise<ChangedFinding[]> {
  const count = summary?.closed ?? 0;
  if (count === 0) return [];
  const fixed = notRetested.filter(
    ({ reason, userStatus }) => reason?.code === 'missing_from_file' && userStatus === 'fixed',
  );
  if (fixed.length <= count) return fixed;

  // The changes list in the same way those that were fixed earlier. Only the time of the fix tells them apart.
  try {
    const { findings } = await client.findings.listForTarget({ targetId: scan.targetId });
    const doneAtById = new Map(findings.map(({ id, lifecycle }) => [id, lifecycle.doneAt]));
    const doneAtOf = ({ id }: ChangedFinding) => doneAtById.get(id ?? '') ?? '';
    const latest = new Set(fixed.toSorted((a, b) => doneAtOf(b).localeCompare(doneAtOf(a))).slice(0, count));
    return fixed.filter((finding) => latest.has(finding));
  } catch (error) {
    // The file is imported by now, and the gate does not depend on this list.
    note(`Warning: Could not list the findings that were closed. ${messageOf(error)}`);
    return [];
  }
}
