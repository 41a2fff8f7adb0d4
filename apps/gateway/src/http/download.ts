import { pipeline } from 'node:stream/promises';
import type { Download } from '@sortie/contracts';
import { deleteFile, readFile } from '@sortie/service-kit';
import type { Response } from 'express';
import type { Context } from '../context.js';

/** A failure halfway drops the connection, and the declared length shows the client that the file is not whole. */
export async function sendDownload(
  { bus, log }: Context,
  res: Response,
  { file, contentType, fileName }: Download,
) {
  res.attachment(fileName).type(contentType).set('content-length', String(file.size));
  await pipeline(readFile(bus, file), res).catch((error: unknown) =>
    log.warn({ err: error }, 'A download broke off'),
  );
  await deleteFile(bus, file);
}
