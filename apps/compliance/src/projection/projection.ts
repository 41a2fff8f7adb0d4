import type { ScanScope } from '@sortie/contracts';
import { copyFindings, type EndedScan, isImport, type Projection } from '@sortie/projection';
import type { Clock } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import { Prisma, type PrismaClient } from '../generated/client.js';
import { maskOldCopies } from '../masking/mask-old-copies.js';
import { storePosture } from '../posture/store-posture.js';
import { addCompletedScan } from './completed-scans.js';

export const createProjection = (db: PrismaClient, clock: Clock): Projection<Tx> => ({
  async addScan({ target: { id: targetId }, scan, ...step }) {
    // Fetched before the transaction, so that no lock is held while another service answers.
    const findings = scan.outcome === 'completed' ? await step.findings() : undefined;
    await step.commit(async (tx) => {
      await tx.scanScope.createMany({
        data: { id: scan.id, targetId, number: scan.scanNumber, scope: toScope(scan) },
      });
      if (findings) await addCompletedScan(tx, targetId, scan, findings);
    });
  },

  async applyChanges(tx, { targetId, scanNumber, findings }) {
    await copyFindings(tx, Object.values(Prisma.FindingScalarFieldEnum), findings, (finding) => ({
      ...finding,
      targetId,
      acceptedBy: finding.acceptance?.by,
      acceptedAt: finding.acceptance?.at,
      acceptanceNote: finding.acceptance?.note,
    }));
    await storePosture(tx, { targetId, scanNumber }, clock.now());
  },

  maskOldCopies: (targetId, shown) => maskOldCopies(db, targetId, shown),
});

function toScope(scan: EndedScan): ScanScope {
  const { id, scanUrl, engine, urlsTested, login, warnings, outcome, settledAt, rules } = scan;
  const scope = { id, scanUrl, engine, urlsTested, login, warnings, outcome, endedAt: settledAt };
  // Whatever made an imported file did not run under the target's rules.
  if (isImport(scan)) return { ...scope, kind: 'import', excludePaths: [] };
  return { ...scope, kind: scan.isRetest ? 'retest' : 'full', excludePaths: rules.excludePaths ?? [] };
}
