import { MEBIBYTE, type Route } from '@sortie/contracts';
import { malformedHeader, ServiceError, validate } from '@sortie/service-kit';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { readQuery } from './read-query.js';
import { tooLarge } from './upload.js';

/** The route's params, query and body, validated and joined into one object. */
export async function readInput(route: Route, req: Request, res: Response): Promise<object> {
  const params = route.params && validate(route.params, req.params, 'not_found');
  const query = readQuery(route, req.query);
  const body = route.body && validate(route.body, await readJson(route, req, res), 'validation_failed');
  return { ...body, ...query, ...params };
}

export function readIdempotencyKey(route: Route, req: Request): string | undefined {
  const key = route.acceptsIdempotencyKey && req.get('idempotency-key');
  if (key === undefined || /^[ -~]{1,255}$/.test(key)) return key;
  throw malformedHeader('Idempotency-Key', 'Use 1 to 255 printable ASCII characters');
}

/** Ids count from 1, so 0 or none at all means the start. */
export function readLastEventId(req: Request): number {
  const id = req.get('last-event-id') ?? '';
  if (/^\d{0,9}$/.test(id)) return Number(id);
  throw malformedHeader('Last-Event-ID', "Use the id of one of this stream's events, or leave it out");
}

/** Reads JSON whatever the content type, since `curl -d` sends another. No body counts as `{}`. */
async function readJson(
  { maxBodyBytes: limit = MEBIBYTE }: Route,
  req: Request,
  res: Response,
): Promise<unknown> {
  const readBody: RequestHandler = express.raw({ type: () => true, limit });
  const failure = await new Promise<unknown>((resolve) => void readBody(req, res, resolve));
  if ((failure as { type?: string } | undefined)?.type === 'entity.too.large') throw tooLarge(limit);
  if (failure) throw failure as Error;

  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(req.body as Buffer | undefined);
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    // The parser quotes the text around the fault, which may be a credential.
    const fault = (error as Error).message.replace(/(^|, )(\.\.\.)?".*"(\.\.\.)? is not valid JSON$/s, '');
    throw new ServiceError('malformed_json', `The body is not JSON in UTF-8${fault && `: ${fault}`}.`);
  }
}
