import { findingMessage, internal, routes, scanFinding } from '@sortie/contracts';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { sql } from 'kysely';
import { riskOf } from '../advisories/risk.js';
import { operation } from '../context.js';
import { findOwnScan } from '../ownership.js';
import { type Appearance, appearancesIn, matchedOn, settledId, withFinding } from '../store/select.js';
import { columnsOf, COUNT, eb, fieldsOf, iso, kysely } from '../store/sql.js';
import { statusOf } from '../store/status.js';

/** Of two findings at one position, the one that was moved there last comes first. */
export const scanOrder = ({ severity, position, updatedAt, id }: Appearance) =>
  sql`${severity}, ${position}, ${updatedAt} DESC, ${id}`;

export const listScanFindings = operation(routes.findings.listForScan, async ({ input, caller }, context) => {
  const { scanId, severity, userStatus } = input;
  const { skip, take } = rowsOfPage(input);
  const scan = await findOwnScan(context, caller, scanId);

  const { query, alone, finding, appearance } = withFinding(context.db, appearancesIn(scanId));
  const status = statusOf(finding, appearance, scan);
  const ofStatus = userStatus ? query.where(status, '=', userStatus) : alone;
  const matching = severity ? ofStatus.where(appearance.severity, '=', severity) : ofStatus;
  const page = matching.selectAll('appearance').orderBy(scanOrder(appearance)).limit(take).offset(skip);

  const fields = fieldsOf(scanFinding, {
    ...appearance,
    ...riskOf(appearance),
    targetFindingId: settledId(finding),
    matchedOn: matchedOn(appearance),
    userStatus: status,
    externalRefs: eb.fn.coalesce(finding.externalRefs, sql<never>`'[]'`),
    createdAt: iso(appearance.createdAt),
    updatedAt: iso(eb.fn<Date>('greatest', [appearance.updatedAt, finding.updatedAt])),
  });
  const [findings, { total }] = await Promise.all([
    withFinding(context.db, page).query.select(fields).orderBy(scanOrder(appearance)).execute(),
    // A scan that is still under way may have gained findings since its row was read.
    scan?.settledAt && !severity && !userStatus
      ? { total: scan.findingCount }
      : matching.select(COUNT.as('total')).executeTakeFirstOrThrow(),
  ]);
  return { findings, ...pageSummary(input, total) };
});

/** For a scan's message stream, in the order found. Where they do not all fit, the worst are chosen. */
export const listUnannouncedFindings = operation(internal.listUnannouncedFindings, ({ input }, { db }) => {
  const unannounced = appearancesIn(input.scanId).where('id', '<>', sql<string>`ALL (${input.announcedIds})`);
  const worst = columnsOf('scanFindings', 'worst');
  return kysely(db)
    .selectFrom(unannounced.orderBy('severity').orderBy('position').limit(input.limit).as('worst'))
    .select(fieldsOf(findingMessage, { ...worst, timestamp: iso(worst.createdAt) }))
    .orderBy('position')
    .execute();
});
