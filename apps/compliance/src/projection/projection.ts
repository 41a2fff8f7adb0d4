import type { Clock } from '@sortie/service-kit';
import type { Projection } from '@sortie/projection';
import type { PrismaClient } from '../generated/client.js';
import { maskOldCopies } from '../masking/mask-old-copies.js';
import { storePosture } from '../posture/store-posture.js';
import { addCompletedScan } from './completed-scans.js';
import { copyFindings } from './copy-findings.js';
import { addScanScope } from './scan-scopes.js';

/** Findings are fetched before each transaction, so that no lock is held while another service answers. */
export const createProjection = (db: PrismaClient, clock: Clock): Projection => ({
  async addScan(step) {
    const findings = step.scan.outcome === 'completed' ? await step.findings() : undefined;
    await db.$transaction(async (tx) => {
      if (!(await step.claim(tx))) return;
      await addScanScope(tx, step.target.id, step.scan);
      if (findings) await addCompletedScan(tx, step.target.id, step.scan, findings);
    });
  },

  applyChanges: (step) =>
    db.$transaction(async (tx) => {
      if (!(await step.claim(tx))) return;
      const targetId = step.target.id;
      const { scanNumber } = await tx.target.findUniqueOrThrow({ where: { id: targetId } });
      await copyFindings(tx, targetId, step.findings);
      await storePosture(tx, { targetId, scanNumber }, clock.now());
    }),

  maskOldCopies: (targetId, shown) => maskOldCopies(db, targetId, shown),
});
