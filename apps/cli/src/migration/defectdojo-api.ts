import { counted, messageOf, pause } from '@sortie/domain';
import { retryUntilAborted } from '@sortie/sdk';
import { z } from 'zod';
import { UsageError } from '../exit-error.js';
import { note } from '../output/terminal.js';

const PAGE_SIZE = 250;
const MAX_ATTEMPTS = 6;
const MAX_WAIT_SECONDS = 120;
const TIMEOUT_MS = 180_000;

class TransientError extends Error {
  constructor(
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export class NoSuchListError extends UsageError {}

class BadRequestError extends UsageError {}

/** Reads DefectDojo's REST API v2. The token goes to the given address alone: no link or redirect is followed. */
export class DefectDojoApi {
  readonly #base: URL;
  readonly #token: string;
  /** The lists that refuse to be sorted by id. */
  readonly #unsorted = new Set<string>();

  constructor(url: URL, token: string) {
    this.#base = new URL(`${url.origin}${url.pathname.replace(/(?:\/api\/v2)?\/*$/, '')}/api/v2/`);
    this.#token = token;
  }

  /** Pages go by offset, since behind a proxy `next` often names a host that is not the one to ask. */
  async *list<Item extends { id: number }>(
    name: string,
    item: z.ZodType<Item>,
    query: Record<string, string> = {},
  ) {
    const page = z.object({ count: z.int(), results: z.array(item) });
    const ids = new Set<number>();
    let total = 0;
    let offset = 0;
    do {
      const url = new URL(`${name}/`, this.#base);
      url.search = String(
        new URLSearchParams({ ...query, limit: String(PAGE_SIZE), offset: String(offset) }),
      );
      const { data, error } = page.safeParse(await this.#getPage(name, url));
      if (error) {
        const at = error.issues[0]?.path.join('.');
        throw new UsageError(
          `${url.pathname} does not answer as DefectDojo's API v2 does${at ? `, at ${at}` : ''}.`,
        );
      }
      const fresh = data.results.filter(({ id }) => !ids.has(id));
      // A deletion moves the rest forward, and one of them to a page that has been read.
      if (
        data.count < total ||
        (fresh.length === 0 && offset < data.count) ||
        fresh.length < data.results.length
      )
        throw new Error(`DefectDojo's ${name} changed while they were being read.`);
      for (const { id } of fresh) ids.add(id);
      yield* fresh;
      total = data.count;
      offset += fresh.length;
    } while (offset < total);
  }

  /** In the order of ids where the list allows it, so that a new item moves no other to the next page. */
  async #getPage(name: string, url: URL): Promise<unknown> {
    if (!this.#unsorted.has(name)) {
      try {
        return await this.#getWithRetries(new URL(`${url.href}&o=id`));
      } catch (error) {
        if (!(error instanceof BadRequestError)) throw error;
        this.#unsorted.add(name);
      }
    }
    return this.#getWithRetries(url);
  }

  #getWithRetries(url: URL): Promise<unknown> {
    return retryUntilAborted(() => this.#get(url), {
      minTimeout: 0,
      async shouldRetry({ error, attemptNumber }) {
        if (!(error instanceof TransientError) || attemptNumber >= MAX_ATTEMPTS) return false;
        const seconds = Math.min(error.retryAfterSeconds ?? 2 ** (attemptNumber - 1), MAX_WAIT_SECONDS);
        note(`${error.message} Trying again in ${counted(seconds, 'second')}.`);
        await pause(seconds);
        return true;
      },
    });
  }

  async #get(url: URL): Promise<unknown> {
    const unreachable = (error: unknown): never => {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      throw new TransientError(`Could not read from ${url.origin} (${messageOf(cause)}).`);
    };
    const response = await fetch(url, {
      headers: { authorization: `Token ${this.#token}`, accept: 'application/json' },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(unreachable);
    const body = await response.text().catch(unreachable);
    if (!response.ok) throw toError(response, url);
    try {
      return JSON.parse(body);
    } catch {
      throw new UsageError(`${url.pathname} does not answer with JSON. Is this DefectDojo's address?`);
    }
  }
}

function toError({ status, headers }: Response, { pathname }: URL): Error {
  const answer = `DefectDojo answered ${status} for ${pathname}.`;
  if (status === 429 || status >= 500) {
    const retryAfter = headers.get('retry-after') ?? '';
    return new TransientError(answer, /^\d+$/.test(retryAfter) ? Number(retryAfter) : undefined);
  }
  if (status === 401 || status === 403)
    return new UsageError(`${answer} Check the token, and what its user may see.`);
  if (status === 400) return new BadRequestError(answer);
  if (status === 404) return new NoSuchListError(`${answer} Is this its address?`);
  if (status < 400)
    return new UsageError(`${answer} A redirect is not followed, so give the address that it leads to.`);
  return new UsageError(answer);
}
