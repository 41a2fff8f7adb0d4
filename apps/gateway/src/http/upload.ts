import { type FileReference, MEBIBYTE } from '@sortie/contracts';
import { type Bus, putFile, ServiceError } from '@sortie/service-kit';
import type { Request } from 'express';

export async function storeUpload(bus: Bus, req: Request, maxBytes: number): Promise<FileReference> {
  if (/^multipart\/form-data\s*;\s*boundary=/i.test(req.get('content-type') ?? '')) {
    throw new ServiceError(
      'malformed_request',
      'Send the file itself as the body, not as a form: with curl, use --data-binary @FILE.',
    );
  }
  if (Number(req.get('content-length')) > maxBytes) throw tooLarge(maxBytes);

  // What is left of a refused body is read and dropped, or the client might never see the refusal.
  return putFile(bus, bodyOf(req, maxBytes)).finally(() => req.resume());
}

export const tooLarge = (maxBytes: number): ServiceError =>
  new ServiceError('payload_too_large', `The body is over this route's limit of ${maxBytes / MEBIBYTE} MiB.`);

async function* bodyOf(req: Request, maxBytes: number): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of req.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) break;
      yield chunk;
    }
  } catch {
    throw new ServiceError('malformed_request', 'The upload broke off before its end. Send it again.');
  }
  if (size > maxBytes) throw tooLarge(maxBytes);
}
