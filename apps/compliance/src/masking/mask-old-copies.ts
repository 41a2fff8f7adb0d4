import { fromSafeCell, maskFields, maskStrings } from '@sortie/domain';
import { maskerOfCopies, type ShownTexts } from '@sortie/projection';
import { sql } from 'kysely';
import { kysely } from '../context.js';
import type { Finding, PrismaClient } from '../generated/client.js';
import { maskCsv, MAY_BE_ABOUT_TARGET, WITHDRAWN } from './mask-stored.js';

/** A row's `findingId`, `title`, `severity`, `userStatus` and `location`. */
const FINDING_CELLS =
  /,"([\da-f-]{36})","((?:[^"]|"")*)","(?:critical|high|medium|low|info)","\w+","((?:[^"]|"")*)"/g;

type Copy = Pick<Finding, 'id' | 'title' | 'location'>;

/** Masks the titles and locations in a target's findings and exports as the findings service has masked its own. */
export async function maskOldCopies(
  db: PrismaClient,
  targetId: string,
  { texts, maskedSince }: ShownTexts,
): Promise<void> {
  const maskerOf = maskerOfCopies(texts);

  const rows = await db.finding.findMany({
    where: { targetId },
    select: { id: true, title: true, location: true },
  });
  for (const row of rows) {
    const mask = maskerOf([row.title, row.location]);
    const data = maskFields(row, { title: mask, location: mask });
    if (data !== row) await db.finding.updateMany({ where: row, data });
  }

  const ids = new Set(rows.map(({ id }) => id));
  const exports = await kysely(db)
    .selectFrom(['exports', 'targets'])
    .select(['exports.id', 'format'])
    .where('targets.id', '=', targetId)
    .where(sql.raw<boolean>(MAY_BE_ABOUT_TARGET))
    .where('createdAt', '>=', new Date(maskedSince))
    .where('status', '<>', 'failed')
    .execute();
  for (const { id, format } of exports) {
    const update = kysely(db).updateTable('exports').where('id', '=', id);
    if (format === 'pdf') {
      await update.set({ status: 'failed', failure: WITHDRAWN, content: null, document: null }).execute();
      continue;
    }
    const stored = await db.export.findUnique({ where: { id }, select: { content: true } });
    if (!stored?.content) continue;
    const text = Buffer.from(stored.content).toString();
    // Another target may have the same domain, and so the same file name.
    const copies = (format === 'csv' ? copiesInCsv(text) : copiesInJson(text)).filter((copy) =>
      ids.has(copy.id),
    );
    const mask = maskerOf(copies.flatMap(({ title, location }) => [title, location]));
    const masked =
      format === 'csv' ? maskCsv(text, mask) : JSON.stringify(maskStrings(JSON.parse(text), mask));
    if (masked !== text) await update.set({ content: Buffer.from(masked) }).execute();
  }
}

const copiesInCsv = (csv: string): Copy[] =>
  [...csv.matchAll(FINDING_CELLS)].map((cells) => {
    const [, id = '', title = '', location = ''] = cells.map((cell) =>
      fromSafeCell(cell.replaceAll('""', '"')),
    );
    return { id, title, location };
  });

function copiesInJson(json: string): Copy[] {
  const copies: Copy[] = [];
  JSON.parse(json, (_, value: Partial<Copy> | null) => {
    if (value?.location !== undefined) copies.push(value as Copy);
    return value;
  });
  return copies;
}
