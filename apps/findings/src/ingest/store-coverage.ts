import type { ResultEvent, ScanFacts } from '@sortie/contracts';
import { blankToNull, methodOf, toolOf } from '@sortie/domain';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { appearancesIn } from '../store/select.js';
import { COUNT, eb, insertRows, kysely } from '../store/sql.js';

/** Tools and methods are folded as identity folds them, so that the two can be compared. */
export async function storeCoverage(tx: Tx, scan: ScanFacts, results: ResultEvent[]): Promise<void> {
  const rows = results
    .filter((event) => event.type === 'coverage')
    .map(({ tool, rules, urls, method, parameters, login }) => ({
      scanId: scan.id,
      tool: toolOf(tool, scan),
      rules,
      urls,
      method: methodOf(method),
      parameters: parameters ?? [],
      login: blankToNull(login),
    }));
  await insertRows(tx, 'coverage', rows);
}

export const loadCoverage = (tx: Tx, scanId: string) =>
  kysely(tx).selectFrom('coverage').selectAll().where('scanId', '=', scanId).execute();

/** An engine that is stopped may not have reported its coverage, so then its findings show where it tested too. */
export async function countUrlsTested(tx: Tx, { id, outcome }: Scan): Promise<number> {
  const covered = eb
    .selectFrom('coverage')
    .select(sql<string>`unnest(urls)`.as('url'))
    .where('scanId', '=', id);
  const found = appearancesIn(id)
    .clearSelect()
    .select(sql<string>`unnest(locations)`.as('url'))
    .where('scope', '<>', 'code')
    .where(eb.val(outcome !== 'completed'));
  const tested = kysely(tx).selectFrom(covered.union(found).as('tested'));
  return (await tested.select(COUNT.as('count')).executeTakeFirstOrThrow()).count;
}
