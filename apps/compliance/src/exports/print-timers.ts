import { type Document, internal, isPending } from '@sortie/contracts';
import {
  addSeconds,
  ask,
  isOutage,
  MINUTE,
  ServiceError,
  takeFile,
  type TimedWork,
} from '@sortie/service-kit';
import { type Context, kysely } from '../context.js';
import { Prisma } from '../generated/client.js';

/** Long enough to outlast a restart of the reporting service, and shorter than the SDK waits for a download. */
const TIMEOUT_MINUTES = 5;

type Outcome = { status: 'ready'; content: Buffer<ArrayBuffer> } | { status: 'failed'; failure: string };

const OUT_OF_TIME: Outcome = {
  status: 'failed',
  failure: `The reporting service did not print it within ${TIMEOUT_MINUTES} minutes. Ask for a new export.`,
};

/** A timer's key is its export's id. */
export const printTimers = (context: Context): TimedWork => ({
  name: 'exports',
  concurrency: 2,
  // Printing that is cut short is asked for again.
  drainSeconds: 3,
  // One of each account's at a time, so that nobody waits behind another's batch.
  findDue: () =>
    kysely(context.db)
      .selectFrom('exports')
      .distinctOn('accountId')
      .select(['id as key', 'createdAt as at'])
      .where('status', '=', 'generating')
      // Until then, one that was asked for before an upgrade may hold a secret.
      .where('accountId', 'not in', (eb) =>
        eb.selectFrom('targets').select('accountId').where('hasOldCopies', '=', true),
      )
      .orderBy('accountId')
      .orderBy('createdAt')
      .orderBy('id')
      .execute(),
  fire: (exportId) => printExport(context, exportId),
});

/** It needs no lease: asking twice for one document prints it once, and the first outcome to be stored stays. */
async function printExport(context: Context, id: string): Promise<undefined> {
  const { db, clock, sweepNow } = context;
  const where = { id, status: 'generating' } as const;
  const waiting = await db.export.findFirst({ where, select: { document: true, createdAt: true } });
  if (!waiting) return undefined;

  const isLate = clock.now() > addSeconds(waiting.createdAt, TIMEOUT_MINUTES * MINUTE);
  const outcome = (await print(context, waiting.document as unknown as Document)) ?? (isLate && OUT_OF_TIME);
  // The next sweep asks again. A timer of its own would run beside those that each sweep sets.
  if (!outcome) return undefined;

  await db.export.updateMany({ where, data: { ...outcome, document: Prisma.DbNull } });
  sweepNow();
  return undefined;
}

/** Undefined while it is worth asking again. */
async function print({ bus, log }: Context, document: Document): Promise<Outcome | undefined> {
  try {
    const file = await ask(bus, internal.printDocument, { document });
    return isPending(file) ? undefined : { status: 'ready', content: await takeFile(bus, file) };
  } catch (error) {
    if (error instanceof ServiceError && !isOutage(error))
      return { status: 'failed', failure: error.message };
    log[isOutage(error) ? 'debug' : 'warn']({ err: error }, 'Could not fetch a PDF, and will ask again');
    return undefined;
  }
}
