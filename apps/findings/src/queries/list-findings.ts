import { MAX_BULK_FINDINGS, routes, targetFinding } from '@sortie/contracts';
import { anyOf, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { sql } from 'kysely';
import { operation, type Tx } from '../context.js';
import { ownerOf } from '../ownership.js';
import { type Finding, FINDINGS, withLatestAppearance } from '../store/select.js';
import { columnsOf, COUNT, fieldsOf, ONE_SNAPSHOT } from '../store/sql.js';
import { matchingFindings } from './filters.js';
import { byRisk, findPage, orderFor } from './find-page.js';
import { targetFindingFields } from './target-finding.js';

const newestFirst = ({ firstSeenAt, severity, id }: Finding) => sql`${firstSeenAt} DESC, ${severity}, ${id}`;

function readList(tx: Tx, findings: typeof FINDINGS, order: typeof newestFirst, now: Date) {
  const { query, finding, appearance } = withLatestAppearance(tx, findings);
  const fields = fieldsOf(targetFinding, targetFindingFields(finding, appearance, now));
  return query.select(fields).orderBy(order(finding)).execute();
}

export const listTargetFindings = operation(
  routes.findings.listForTarget,
  async ({ input, caller }, context) => {
    const { targetId, page, limit } = input;
    const order = input.sort === 'risk' ? byRisk : newestFirst;
    const owner = await ownerOf(context, caller, targetId);
    const now = context.clock.now();
    const matching = (tx: Tx) => matchingFindings(tx, owner, input, now);
    if (page === undefined && limit === undefined)
      return { findings: await readList(context.db, matching(context.db).selectAll(), order, now) };

    // The other of the two has the default that it has in every list.
    const paging = routes.findings.list.query.parse({ page, limit });
    const { skip, take } = rowsOfPage(paging);
    return context.db.$transaction(async (tx) => {
      const { total } = await matching(tx).select(COUNT.as('total')).executeTakeFirstOrThrow();
      const sorted = matching(tx)
        .selectAll()
        .orderBy(order(columnsOf('targetFindings')));
      const findings = await readList(tx, sorted.limit(take).offset(skip), order, now);
      return { findings, ...pageSummary(paging, total) };
    }, ONE_SNAPSHOT);
  },
);

export const listFindings = operation(routes.findings.list, async ({ input, caller }, context) => {
  const owner = await ownerOf(context, caller, input.targetId);
  const now = context.clock.now();
  return context.db.$transaction(async (tx) => {
    const { ids, total } = await findPage(tx, owner, input, rowsOfPage(input), now);
    const findings = await readList(tx, FINDINGS.where('id', '=', anyOf(ids)), orderFor(input.sort), now);
    return { findings, ...pageSummary(input, total) };
  }, ONE_SNAPSHOT);
});

export const listFindingIds = operation(routes.findings.listIds, async ({ input, caller }, context) => {
  const owner = await ownerOf(context, caller, input.targetId);
  const rows = { skip: 0, take: MAX_BULK_FINDINGS };
  return context.db.$transaction((tx) => findPage(tx, owner, input, rows, context.clock.now()));
});
