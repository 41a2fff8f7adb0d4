import { type Context, kysely, type Store, type Tx } from '../context.js';
import { composeTexts, readHistory } from './compose-texts.js';

/** Call before reading a target's reports: it composes those whose findings or scans have changed. */
export const freshenReports = (context: Context, { accountId }: { accountId: string }, targetId: string) =>
  context.projector.freshen(accountId, targetId, () => composeRevised(context, targetId));

/** A text needs the findings service's evidence. So that the one served during an outage is recent, none waits for long. */
export async function freshenUnreadReports(context: Context): Promise<void> {
  const { report } = context.db;
  const unread = await report.groupBy({
    by: ['accountId', 'targetId'],
    where: { textRevision: { lt: report.fields.revision } },
  });
  for (const owner of unread) await freshenReports(context, owner, owner.targetId);
}

/** False while the copy of the findings has yet to follow the latest scan. */
async function composeRevised({ db, bus }: Store, targetId: string): Promise<boolean> {
  const [reports, source] = await db.$transaction(
    async (tx) => {
      const revised = await findRevised(tx, targetId);
      return [revised, revised.length > 0 && (await readSource(tx, targetId))] as const;
    },
    // So that each text is that of the revision which it is stored under.
    { isolationLevel: 'RepeatableRead' },
  );
  if (!source) return reports.length === 0;

  const nodeKeys = reports.map(({ nodeKey }) => nodeKey);
  const texts = new Map(await composeTexts(bus, source, nodeKeys));
  for (const { id, nodeKey, revision, revisedAt, snapshotCount } of reports) {
    const text = texts.get(nodeKey);
    if (!text || !revisedAt) continue;
    // Another replica, or a scan, may have stored a later text meanwhile.
    const where = { id, snapshotCount, textRevision: { lt: revision } };
    await db.$transaction([
      db.report.updateMany({
        where: { ...where, digest: { not: text.digest } },
        data: { ...text, updatedAt: revisedAt },
      }),
      db.report.updateMany({ where, data: { textRevision: revision } }),
    ]);
  }
  return true;
}

const findRevised = (tx: Tx, targetId: string) =>
  tx.report.findMany({
    where: { targetId, textRevision: { lt: tx.report.fields.revision } },
    select: { id: true, nodeKey: true, revision: true, revisedAt: true, snapshotCount: true },
  });

async function readSource(tx: Tx, targetId: string) {
  const { domain, copiedVersion } = await tx.target.findUniqueOrThrow({ where: { id: targetId } });
  if (copiedVersion === 0) return undefined;
  const rows = await kysely(tx)
    .selectFrom('findings')
    .select('data')
    .where('targetId', '=', targetId)
    .execute();
  return { domain, findings: rows.map(({ data }) => data), ...(await readHistory(tx, targetId)) };
}
