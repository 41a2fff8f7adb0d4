import { type FileReference, MEBIBYTE, type Route } from '@sortie/contracts';
import { toStorable } from '@sortie/domain';
import { type Bus, malformedHeader, putFile, ServiceError, validate } from '@sortie/service-kit';
import express, { type Request, type RequestHandler, type Response } from 'express';

const MAX_NAMED = 20;
const MAX_NAME_LENGTH = 100;
const UNKNOWN = 'Unknown query parameter';
const BLANK = 'Give it a value, or leave it out';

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

function readQuery(route: Route, query: object): object | undefined {
  if (!route.ignoresQuery) refuseUnknown(Object.keys(query), Object.keys(route.query?.shape ?? {}));
  return route.query && validate(route.query, withoutBlanks(route, query), 'invalid_query');
}

/** A filter that was ignored would give, export or cancel everything. */
function refuseUnknown(given: string[], known: string[]): void {
  const unknown = given
    .filter((name) => !known.includes(name))
    .slice(0, MAX_NAMED)
    .map((name) => toStorable(name, MAX_NAME_LENGTH));
  if (unknown.length === 0) return;

  throw new ServiceError(
    'invalid_query',
    `${unknown.join(', ')}: ${UNKNOWN}. This route takes ${known.join(', ') || 'none'}.`,
    unknown.map((path) => ({ path, message: UNKNOWN })),
  );
}

/** Forms and scripts send `?status=` for a filter that is not set. */
function withoutBlanks({ refusesBlank = [] }: Route, query: object): object {
  const entries = Object.entries(query);
  const [path] = entries.find(([name, value]) => value === '' && refusesBlank.includes(name)) ?? [];
  if (path) throw new ServiceError('invalid_query', `${path}: ${BLANK}.`, [{ path, message: BLANK }]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}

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

const tooLarge = (maxBytes: number): ServiceError =>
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
