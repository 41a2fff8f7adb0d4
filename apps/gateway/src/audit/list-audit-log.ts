import { type AuditEntry, routes } from '@sortie/contracts';
import { NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { AuditEntry as AuditEntryRow } from '../generated/client.js';

export const listAuditLog = operation(routes.account.auditLog, async ({ input, caller }, { db }) => {
  const where = { accountId: caller.accountId };
  const [entries, total] = await Promise.all([
    db.auditEntry.findMany({ where, orderBy: NEWEST_FIRST, ...rowsOfPage(input) }),
    db.auditEntry.count({ where }),
  ]);
  return { entries: entries.map(toAuditEntry), ...pageSummary(input, total) };
});

const toAuditEntry = ({ accountId, actorType, actorId, actorName, ...entry }: AuditEntryRow): AuditEntry => ({
  ...entry,
  actor: { type: actorType, id: actorId, name: actorName },
  input: entry.input as AuditEntry['input'],
  createdAt: entry.createdAt.toISOString(),
});
