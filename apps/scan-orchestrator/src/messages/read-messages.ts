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
  const messages = kysely(tx).selectFrom('scanMessages').where('scanId', '=', scanId).orderBy('position');
  return (
    kysely(tx)
      // Row by row, so that large messages beyond the page's end are not unpacked just to be measured.
      .withRecursive('page(last, count, bytes)', (db) =>
        db
          .selectNoFrom((eb) => [
            eb.cast<number | null>(eb.val(after), 'integer').as('last'),
            eb.lit<number>(0).as('count'),
            eb.lit<number>(0).as('bytes'),
          ])
          .unionAll(
            db
              .selectFrom('page')
              .crossJoinLateral((eb) =>
                messages
                  .select(['position', 'data'])
                  .where('position', '>', eb.ref('page.last'))
                  .limit(1)
                  .as('next'),
              )
              .select((eb) => [
                'next.position as last',
                sql<number>`${eb.ref('count')} + 1`.as('count'),
                sql<number>`${eb.ref('bytes')} + octet_length(${eb.ref('next.data')}::text)`.as('bytes'),
              ])
              .where('count', '<', PAGE_MESSAGES)
              .where('bytes', '<', PAGE_BYTES),
          ),
      )
      .selectFrom('page')
      .innerJoin('scanMessages', (join) => join.on('scanId', '=', scanId).onRef('position', '=', 'page.last'))
      .select(['position', 'type', 'data', 'createdAt'])
      .where('count', '>', 0)
      .orderBy('position')
      .$castTo<Message & { position: number }>()
      .execute()
  );
}
