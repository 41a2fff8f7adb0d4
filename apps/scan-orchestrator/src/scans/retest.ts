import { hasEnded, type InputOf, internal, type routes } from '@sortie/contracts';
import { ask, invalid } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findTarget } from '../targets/target.js';
import { findScan } from './scan.js';

/** Returns a retest's parent, which must be an ended scan of the same target that has the chosen findings. */
export async function checkRetest(
  { db, bus }: Context,
  accountId: string,
  input: InputOf<typeof routes.scans.create>,
): Promise<Scan | undefined> {
  const { isRetest, parentScanId, findingIds } = input;
  if (!isRetest) {
    if (parentScanId) throw invalid('parentScanId', 'Send it only with "isRetest": true');
    if (findingIds) throw invalid('findingIds', 'Send them only with "isRetest": true');
    return undefined;
  }
  if (!parentScanId) throw invalid('parentScanId', 'Required for a retest');

  const target = await findTarget(db, accountId, input.targetId, 'targetId');
  const parent = await findScan(db, accountId, parentScanId, 'parentScanId');
  if (parent.targetId !== target.id) throw invalid('parentScanId', 'That scan belongs to another target');
  if (!hasEnded(parent.status)) throw invalid('parentScanId', 'That scan has not ended yet');
  if (parent.executionMode === 'import')
    throw invalid('parentScanId', 'That scan is an import, which no engine can repeat. Import a newer file');
  if (parent.preview) throw invalid('parentScanId', 'That scan is a preview. Run the preview again');
  if (!findingIds) return parent;

  const { strayIds } = await ask(bus, internal.findStrayFindings, { scanId: parent.id, findingIds });
  const stray = findingIds.findIndex((id) => strayIds.includes(id));
  if (stray !== -1) throw invalid(`findingIds.${stray}`, 'That is not a finding of the parent scan');
  return parent;
}
