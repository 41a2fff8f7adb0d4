import { hints } from '@sortie/contracts';
import { addSeconds, DAY, sendHint, type TimedWork } from '@sortie/service-kit';
import { kysely, type Store } from '../context.js';
import type { Print } from '../generated/tables.js';
import { toHtml } from '../writers/html.js';
import { NoBrowserError } from './launch-browser.js';
import { MAX_PRINT_SECONDS, type Printer } from './printer.js';

const MAX_ATTEMPTS = 3;
/** Covers the browser's start, and the numbering afterwards. */
const LEASE_SECONDS = MAX_PRINT_SECONDS + 45;
const DUE_PER_SWEEP = 50;
const GAVE_UP = `The PDF could not be printed in ${MAX_ATTEMPTS} attempts. The reporting service's log has the reason.`;

/** A timer's key is its document's digest. */
export const printTimers = (store: Store, printer: Printer, concurrency: number): TimedWork => ({
  name: 'prints',
  concurrency,
  // A print that is cut short is taken up again.
  drainSeconds: 5,
  findDue: (by) =>
    kysely(store.db)
      .selectFrom('prints')
      .select((eb) => ['digest as key', eb.ref('dueAt').$notNull().as('at')])
      .where('dueAt', '<=', by)
      .orderBy('dueAt')
      .limit(DUE_PER_SWEEP)
      .execute(),
  fire: (digest) => attemptPrint(store, printer, digest),
});

type Claimed = Pick<Print, 'digest' | 'document'> & { attempts: number };
type Outcome = { pdf: Uint8Array<ArrayBuffer> } | { failure: string };

async function attemptPrint(store: Store, printer: Printer, digest: string): Promise<Date | undefined> {
  const { db, bus, clock } = store;
  const claimed = await kysely(db)
    .updateTable('prints')
    .set((eb) => ({ dueAt: addSeconds(clock.now(), LEASE_SECONDS), attempts: eb('attempts', '+', 1) }))
    .where('digest', '=', digest)
    .where('dueAt', '<=', clock.now())
    .returning(['digest', 'document', 'attempts'])
    .executeTakeFirst();
  if (!claimed) return undefined;

  const outcome = await outcomeOf(store, printer, claimed);
  const [where, now] = [{ digest, endedAt: null }, clock.now()];
  if (!outcome) {
    await db.print.updateMany({ where, data: { dueAt: now } });
    return now;
  }
  await db.print.updateMany({ where, data: { ...outcome, document: {}, dueAt: null, endedAt: now } });
  sendHint(bus, hints.printEnded(digest));
  return undefined;
}

/** Undefined while it is worth another attempt. */
async function outcomeOf({ log }: Store, printer: Printer, print: Claimed): Promise<Outcome | undefined> {
  const { digest, document, attempts } = print;
  // The last attempt took its replica down with it.
  if (attempts > MAX_ATTEMPTS) return { failure: GAVE_UP };
  try {
    // Loaded late, like the browser.
    const [printed, { numberContents }] = await Promise.all([
      printer.print(toHtml(document)),
      import('./number-contents.js'),
    ]);
    return { pdf: new Uint8Array(await numberContents(printed)) };
  } catch (error) {
    log.warn({ err: error, digest, attempts }, 'Could not print a PDF');
    if (error instanceof NoBrowserError) return { failure: error.message };
    return attempts === MAX_ATTEMPTS ? { failure: GAVE_UP } : undefined;
  }
}

/** By the time of printing and not of use, so that a new layout or font reaches every PDF within a day. */
export const prunePrints = ({ db, clock }: Store) =>
  db.print.deleteMany({ where: { endedAt: { lt: addSeconds(clock.now(), -DAY) } } });
