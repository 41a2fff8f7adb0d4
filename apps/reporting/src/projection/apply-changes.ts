import { chunksOf } from '@sortie/domain';
import type { ChangeStep } from '@sortie/projection';
import { rowsAs } from '@sortie/service-kit';
import { nodeOf } from '../composition/nodes.js';
import { kysely, type Store } from '../context.js';
import { WHOLE_TARGET } from '../stored.js';

/** A few megabytes of JSON. */
const FINDINGS_PER_STATEMENT = 2500;

/** Copies the findings that changed, and notes which reports they are in. No text is composed until it is read. */
export const applyChanges = ({ db, clock }: Store, step: ChangeStep): Promise<void> =>
  db.$transaction(async (tx) => {
    if (!(await step.claim(tx))) return;
    const targetId = step.target.id;
    const nodeKeys = new Set<string>();
    for (const findings of chunksOf(step.findings, FINDINGS_PER_STATEMENT)) {
      const rows = findings.map((data) => ({ id: data.id, targetId, data }));
      const written = await kysely(tx)
        .insertInto('findings')
        .columns(['id', 'targetId', 'data'])
        .expression((eb) =>
          eb.selectFrom(rowsAs('given', rows, { id: 'uuid', targetId: 'uuid', data: 'jsonb' })).selectAll(),
        )
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet((eb) => ({ data: eb.ref('excluded.data') }))
            .whereRef('findings.data', '<>', 'excluded.data'),
        )
        .returning((eb) => eb.ref('data', '->>').key('route').as('route'))
        .execute();
      for (const finding of written) nodeKeys.add(WHOLE_TARGET).add(nodeOf(finding) ?? WHOLE_TARGET);
    }

    const reports = await tx.report.findMany({ where: { targetId }, select: { id: true, nodeKey: true } });
    const revised = reports.filter(({ nodeKey }) => !step.isFindingsOnly || nodeKeys.has(nodeKey));
    await tx.report.updateMany({
      where: { id: { in: revised.map(({ id }) => id) } },
      data: { revision: { increment: 1 }, revisedAt: clock.now() },
    });
  });
