import type { SnapshotFinding } from '@sortie/contracts';
import { chunksOf, snakeCased } from '@sortie/domain';
import { kyselyOn, type SqlTransaction } from '@sortie/service-kit';
import { sql } from 'kysely';

/** Few, because Prisma keeps its last hundred statements in memory, with their values. */
const FINDINGS_PER_STATEMENT = 250;

/** Writes them to the service's table `findings`, and gives the ids of those that differed. A target never loses one. */
export async function copyFindings<Column extends string>(
  tx: SqlTransaction,
  columns: Column[],
  findings: SnapshotFinding[],
  toRow: (finding: SnapshotFinding) => Record<NoInfer<Column>, unknown>,
): Promise<Set<string>> {
  const written = new Set<string>();
  for (const chunk of chunksOf(findings, FINDINGS_PER_STATEMENT)) {
    const given = chunk
      .map(toRow)
      .map((row) => Object.fromEntries(columns.map((name) => [snakeCased(name), row[name]])));
    const changed = await kyselyOn<{ findings: { id: string } }>(tx)
      .insertInto('findings')
      .expression(
        sql`SELECT * FROM json_populate_recordset(NULL::findings, ${JSON.stringify(given)}::text::json)`,
      )
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(Object.fromEntries(columns.map((name) => [name, sql.ref(`excluded.${name}`)])))
          .where(sql.table('findings'), 'is distinct from', sql.table('excluded')),
      )
      .returning('id')
      .execute();
    for (const { id } of changed) written.add(id);
  }
  return written;
}
