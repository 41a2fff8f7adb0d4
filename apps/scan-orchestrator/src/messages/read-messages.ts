import { hasEnded, routes } from '@sortie/contracts';
import { malformedHeader } from '@sortie/service-kit';
import { sql } from 'kysely';
import { kysely, operation, type Tx } from '../context.js';
import { wantsCreditShape } from '../credits/credit-shape.js';
import { findScan } from '../scans/scan.js';
import { inCreditShape, type Message, toScanMessage } from './message.js';
import { lastPosition, openingMessage } from './store.js';

// A page is all that the gateway holds for a stream. The message that crosses the size is its last.
const PAGE_MESSAGES = 200;
const PAGE_BYTES = 256 * 1024;

/** One page, at once. The gateway does the waiting, so an open stream holds no connection here. */
export const readMessages = operation(routes.messages.stream, async ({ input, caller }, { db }) => {
  const { after, shape } = input;
  // The scan is read first: if it has ended by then, the later reads see its final status.
  const scan = await findScan(db, caller.accountId, input.id);
  const stored = await lastPosition(db, scan.id);
  const last = Math.max(stored, 1);
  if (after > last) throw malformedHeader('Last-Event-ID', `This scan has no event with the id ${after}`);

  const readRows = async () =>
    stored > 0 ? readPage(db, scan.id, after) : [{ ...openingMessage(scan), position: 1 }];
  const rows = after < last ? await readRows() : [];
  const isCreditShape = rows.length > 0 && (await wantsCreditShape(db, scan.accountId, shape));
  const cursor = rows.at(-1)?.position ?? after;
  return {
    events: (isCreditShape ? rows.flatMap(inCreditShape) : rows).map(toScanMessage),
    cursor,
    isLast: hasEnded(scan.status) && cursor >= last,
  };
});

function readPage(tx: Tx, scanId: string, after: number) {
  // Row by row, so that large messages beyond the page's end are not unpacked just to be measured.
  const pageEnd = sql<number>`(
    WITH RECURSIVE page (last, count, bytes) AS (
      SELECT ${after}::int, 0, 0
      UNION ALL
      SELECT next.position, count + 1, bytes + octet_length(next.data::text) FROM page, LATERAL (
        SELECT position, data FROM scan_messages
        WHERE scan_id = ${scanId}::uuid AND position > last ORDER BY position LIMIT 1
      ) AS next
      WHERE count < ${PAGE_MESSAGES} AND bytes < ${PAGE_BYTES}
    )
    SELECT max(last) FROM page
  )`;
  return kysely(tx)
    .selectFrom('scanMessages')
    .select(['position', 'type', 'data', 'createdAt'])
    .where('scanId', '=', scanId)
    .where((eb) => eb.between('position', after + 1, pageEnd))
    .orderBy('position')
    .$castTo<Message & { position: number }>()
    .execute();
}
