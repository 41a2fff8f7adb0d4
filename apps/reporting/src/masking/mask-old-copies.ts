import type { Block, Document, Line } from '@sortie/contracts';
import { maskStrings } from '@sortie/domain';
import { maskerOfCopies, type ShownTexts } from '@sortie/projection';
import { nodeOf } from '../composition/nodes.js';
import { kysely, type Store } from '../context.js';
import { columnsOf } from '../stored.js';
import { runsOf } from '../writers/text.js';
import { freeNodeKey } from './mask-document.js';

/** Masks the titles and locations in a target's reports and snapshots as the findings service has masked its own. */
export async function maskOldCopies({ db }: Store, targetId: string, { texts }: ShownTexts): Promise<void> {
  const maskerOf = maskerOfCopies([...texts, ...texts.flatMap((route) => nodeOf({ route }) ?? [])]);

  /** A document may take megabytes, so they are read one by one. */
  async function maskDocumentIn(table: 'reports' | 'snapshots', id: string, nodeKey: string) {
    const stored = kysely(db).selectFrom(table).select(['document', 'digest']).where('id', '=', id);
    const { document, digest } = await stored.executeTakeFirstOrThrow();
    const masked = maskStrings(document, maskerOf([nodeKey, ...copiesIn(document)]));
    if (masked === document) return;
    await db.print.deleteMany({ where: { digest } });
    const update = { where: { id, digest }, data: columnsOf(masked) };
    await (table === 'reports' ? db.report.updateMany(update) : db.snapshot.updateMany(update));
  }

  const reports = await db.report.findMany({
    where: { targetId },
    select: { id: true, nodeKey: true, snapshots: { select: { id: true } } },
  });
  const keys = reports.map(({ nodeKey }) => nodeKey);
  for (const { id, nodeKey, snapshots } of reports) {
    const node = nodeKey.replace(/ \(\d+\)$/, '');
    for (const snapshot of snapshots) await maskDocumentIn('snapshots', snapshot.id, node);
    await maskDocumentIn('reports', id, node);

    // Last, since a start after a crash needs the old key to mask the rest.
    const maskedNode = maskerOf([node])(node);
    if (maskedNode === node) continue;
    keys.push(freeNodeKey(maskedNode, keys));
    await db.report.updateMany({ where: { id, nodeKey }, data: { nodeKey: keys.at(-1) } });
  }
}

/** The findings' titles and locations, without the number or the method that stands before some. */
function copiesIn({ sections }: Document): string[] {
  const writeUps = sections.flatMap((section) => section.sections ?? []);
  return [
    ...sections.flatMap(({ blocks }) => blocks.flatMap(cellsIn)),
    ...writeUps.flatMap(({ title, blocks }) => [
      withoutNumber(title),
      ...blocks.flatMap(locationsIn).map(copyIn),
    ]),
  ];
}

const withoutNumber = (title: string): string => title.replace(/^\d+\. /, '');

function copyIn(line: Line): string {
  const [run = ''] = runsOf(line);
  if (typeof run === 'string') return run;
  return run.as === 'link' ? withoutNumber(run.text) : run.text.replace(/^[A-Z]+ (?=\w+:\/\/)/, '');
}

const cellsIn = (block: Block): string[] =>
  block.type === 'table' ? block.rows.flatMap((row) => row.slice(1, 3).map(copyIn)) : [];

function locationsIn(block: Block): Line[] {
  if (block.type === 'facts')
    return block.facts.filter(({ label }) => label === 'Where').map(({ value }) => value);
  // A list's last item may only count the rest.
  return block.type === 'list' ? block.items.filter((item) => typeof item !== 'string') : [];
}
