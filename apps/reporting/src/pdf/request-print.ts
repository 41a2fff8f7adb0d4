import { type Document, type FileReference, hints, internal, stillGenerating } from '@sortie/contracts';
import { addSeconds, putFile, ServiceError, waitForHint } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import { asJson, digestOf } from '../stored.js';

/** How long a request waits for its PDF, before it answers that it is still being generated. */
const TIMEOUT_SECONDS = 20;
/** Long enough for all who poll to hear of a failure. A request after that tries afresh. */
const FAILURE_MEMORY_SECONDS = 15;

export interface Printable {
  digest: string;
  /** Called only if it has to be printed. It gives nothing if the document is no longer the one with this digest. */
  read: () => Promise<Document | undefined>;
}

/** Has a document printed unless it is cached, and waits a while. False if it is not ready by then. */
export async function requestPrint(context: Context, { digest, read }: Printable): Promise<boolean> {
  const { db, bus, clock } = context;
  const forgotten = { lt: addSeconds(clock.now(), -FAILURE_MEMORY_SECONDS) };
  await db.print.deleteMany({ where: { digest, failure: { not: null }, endedAt: forgotten } });
  if ((await db.print.count({ where: { digest } })) === 0) {
    const document = await read();
    if (!document) return false;
    await db.print.createMany({
      data: { digest, document: asJson(document), dueAt: clock.now() },
      skipDuplicates: true,
    });
    context.sweepNow();
  }

  const ended = await waitForHint(bus, { subject: hints.printEnded(digest), seconds: TIMEOUT_SECONDS }, () =>
    db.print.findFirst({ where: { digest, endedAt: { not: null } }, select: { failure: true } }),
  );
  if (ended?.failure) throw new ServiceError('pdf_unavailable', ended.failure);
  return ended !== null;
}

/** The same, giving the PDF as a file for another service to take. */
export async function requestPdf(context: Context, printable: Printable): Promise<FileReference | undefined> {
  if (!(await requestPrint(context, printable))) return undefined;
  const print = await context.db.print.findUnique({
    where: { digest: printable.digest },
    select: { pdf: true },
  });
  return print?.pdf ? putFile(context.bus, [print.pdf]) : undefined;
}

export const printDocument = operation(internal.printDocument, async ({ input: { document } }, context) => {
  const printable = { digest: digestOf(document), read: () => Promise.resolve(document) };
  return (await requestPdf(context, printable)) ?? stillGenerating('The PDF');
});
