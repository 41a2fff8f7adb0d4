import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { newId } from '../tokens.js';

// Prisma copies each parameter several times, at about 25 ms a mebibyte, and has no COPY. So a large value goes through
// it as a reference, and the connection swaps that for the value. The statement keeps its place in Prisma's transaction.

const attachments = new Map<unknown, string | Uint8Array>();

/**
 * Runs a statement that has `reference` as a parameter in the place of `value`.
 * For `COPY … FROM STDIN`, which takes no parameters, put the reference in a comment: the value is then its input.
 * A COPY must run in a transaction, as the pool's own `query` waits for a callback.
 */
export async function withAttachment<Result>(
  value: string | Uint8Array,
  run: (reference: string) => PromiseLike<Result>,
): Promise<Result> {
  const reference = `attachment ${newId()}`;
  attachments.set(reference, value);
  try {
    return await run(reference);
  } finally {
    attachments.delete(reference);
  }
}

export class AttachingClient extends pg.Client {
  override query = ((...args: unknown[]): unknown => {
    const send = (...sent: unknown[]): unknown => super.query(...(sent as [string]));
    const { text = '', values } = args[0] as Partial<pg.QueryConfig<unknown[]>>;
    if (!values?.some((value) => attachments.has(value))) return send(...args);

    const attached = values.map((value) => attachments.get(value) ?? value);
    if (!/^\s*COPY /.test(text)) return send({ ...(args[0] as object), values: attached }, ...args.slice(1));

    const copy = copyFrom(text);
    send(copy);
    return pipeline(attached, copy).then(() => ({ rowCount: copy.rowCount }));
  }) as pg.Client['query'];
}
