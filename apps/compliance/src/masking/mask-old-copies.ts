import { fromSafeCell, maskFields, maskStrings } from '@sortie/domain';
import { maskerOfCopies, type ShownTexts } from '@sortie/projection';
import { kysely } from '../context.js';
import type { Finding, PrismaClient } from '../generated/client.js';
import { maskCsv, mayHoldCopiesOf, withdrawPdfs } from './mask-stored.js';

/** A row's `findingId`, `title`, `severity`, `userStatus` and `location`. */
const FINDING_CELLS =
  /,"([\da-f-]{36})","((?:[^"]|"")*)","(?:critical|high|medium|low|info)","\w+","((?:[^"]|"")*)"/g;

type Copy = Pick<Finding, 'id' | 'title' | 'location'>;

/** Masks the titles and locations in a target's findings and exports as the findings service has masked its own. */
export async function maskOldCopies(db: PrismaClient, targetId: string, { texts, maskedSince }: ShownTexts) {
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

  const isAffected = mayHoldCopiesOf(targetId, new Date(maskedSince));
  await withdrawPdfs(kysely(db), isAffected);

  const ids = new Set(rows.map(({ id }) => id));
  const exports = kysely(db).selectFrom('exports').select(['id', 'format']).where('format', '<>', 'pdf');
  for (const { id, format } of await exports.where(isAffected).execute()) {
    const stored = await db.export.findUnique({ where: { id }, select: { content: true } });
    if (!stored?.content) continue;
    const text = Buffer.from(stored.content).toString();
    // Another target may have the same domain, and so the same file name.
    const copiesIn = format === 'csv' ? copiesInCsv : copiesInJson;
    const copies = copiesIn(text).filter((copy) => ids.has(copy.id));
    const mask = maskerOf(copies.flatMap(({ title, location }) => [title, location]));
    const masked =
      format === 'csv' ? maskCsv(text, mask) : JSON.stringify(maskStrings(JSON.parse(text), mask));
    if (masked !== text)
      await db.export.updateMany({ where: { id }, data: { content: Buffer.from(masked) } });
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
