import { unescape } from 'node:querystring';
import { keywordOf, type Reply } from '@sortie/engine-kit';
import type { AppRequest } from '../crawl/app-request.js';
import type { HttpClient, RequestOptions } from '../http/client.js';
import type { Page } from '../http/page.js';
import { type Html, readHtml } from '../markup/html.js';
import { mergedCookies } from '../replies/cookies.js';
import { MAX_REDIRECTS } from '../revisits/visits.js';
import { withParameter } from '../urls.js';
import { isToken, isWrite, valuesOf } from './inputs.js';

const CSRF = /[cx]srf/i;
const BOUNDARY = 'SortieFormBoundary';

/** Whether a request works only with a token that its page hands out. */
export const needsToken = (request: AppRequest): boolean =>
  request.page !== undefined && tokenFieldsOf(request).length + tokenHeadersOf(request).length > 0;

/** The URL of a GET form is kept without its token, so the form's own fields count too. */
const tokenFieldsOf = (request: AppRequest): string[] =>
  [...new Set([...(request.form?.fields.keys() ?? []), ...valuesOf(request).map(({ name }) => name)])].filter(
    (name) => isToken(request, name),
  );

const tokenHeadersOf = ({ headers = {} }: AppRequest): string[] =>
  Object.keys(headers).filter((name) => CSRF.test(name));

/** One visit, as a browser would make it: it keeps the cookies that it is given, until it ends. */
export class Visitor {
  #cookies = '';
  /** The last reply, with its secrets. */
  #reply: Reply | undefined;

  constructor(private readonly client: HttpClient) {}

  /** Sends a request with fresh tokens. A write gives the page that it leads to. */
  async submit(recorded: AppRequest): Promise<Page | undefined> {
    const request = needsToken(recorded) ? await this.#withFreshTokens(recorded) : recorded;
    if (!request) return undefined;
    const { url, page = url } = request;
    const writes = isWrite(request);
    // Many defences against request forgery look at these too.
    const from = writes ? { origin: url.origin, referer: page.href } : undefined;
    const headers = { ...from, ...request.headers, ...this.#headers };
    const reply = await this.client.send(
      { ...encoded(request), headers },
      { ...this.#options, followsWrite: writes },
    );
    return writes ? this.#follow(reply, 0) : reply;
  }

  /** The page at which a URL ends. */
  async open(url: URL, hops = 0): Promise<Page | undefined> {
    const options = { ...this.#options, headers: this.#headers, followsWrite: true };
    return this.#follow(await this.client.get(url, options), hops);
  }

  /** A 307 or 308 would have the body sent again, to a URL that nothing has judged. */
  async #follow(page: Page | undefined, hops: number): Promise<Page | undefined> {
    const next = page && [301, 302, 303].includes(page.status) ? page.redirectsTo : undefined;
    if (!next || next.origin !== page?.url.origin || hops === MAX_REDIRECTS) return page;
    return (await this.open(next, hops + 1)) ?? page;
  }

  get #headers(): Record<string, string> {
    return this.#cookies ? { cookie: this.#cookies } : {};
  }

  get #options(): RequestOptions {
    return {
      onReply: (reply) => {
        const pairs = reply.headers.getSetCookie().map((line) => line.split(';')[0]);
        this.#cookies = mergedCookies(this.#cookies, ...pairs);
        this.#reply = reply;
      },
    };
  }

  /** A token that the page no longer shows stays as it was recorded. */
  async #withFreshTokens(request: AppRequest): Promise<AppRequest | undefined> {
    const page = request.page && (await this.open(request.page));
    if (!page || !this.#reply) return undefined;
    const html = readHtml(this.#reply.body.toString(), page.url);

    let fresh = request;
    const values = valuesOf(request);
    for (const name of tokenFieldsOf(request)) {
      const token = fieldIn(html, request.url, name);
      if (token === undefined) continue;
      const input = values.find((each) => each.name === name);
      fresh = input ? input.put(fresh, token) : { ...fresh, url: withParameter(fresh.url, name, token) };
    }
    const token = this.#headerTokenIn(html);
    if (!token) return fresh;
    const headers = Object.fromEntries(tokenHeadersOf(request).map((name) => [name, token]));
    return { ...fresh, headers: { ...fresh.headers, ...headers } };
  }

  /** Scripts take it from a `<meta>` tag or a cookie. */
  #headerTokenIn({ tags }: Html): string | undefined {
    const meta = tags.find(
      (tag) => tag.name === 'meta' && /^_?[cx]srf([-_]?token)?$/.test(keywordOf(tag, 'name')),
    );
    const cookie = /(?:^|; )[^=;]{0,50}[cx]srf[^=;]{0,50}=([^;]+)/i.exec(this.#cookies)?.[1];
    return meta?.attributes.get('content') ?? (cookie && unescape(cookie));
  }
}

/** Some apps give each form its own token. */
function fieldIn({ forms, tags }: Html, action: URL, name: string): string | undefined {
  const own = forms
    .filter((form) => form.action?.pathname === action.pathname)
    .flatMap(({ fields }) => fields);
  const field = [...own, ...tags].find((tag) => tag.name === 'input' && tag.attributes.get('name') === name);
  return field?.attributes.get('value');
}

function encoded(request: AppRequest): AppRequest {
  if (!request.form?.isMultipart || !request.body) return request;
  const parts = Array.from(new URLSearchParams(request.body.text), ([name, value]) => {
    const quoted = name.replace(/["\r\n]/g, encodeURIComponent);
    return `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${quoted}"\r\n\r\n${value}\r\n`;
  });
  const type = `multipart/form-data; boundary=${BOUNDARY}`;
  return { ...request, body: { type, text: `${parts.join('')}--${BOUNDARY}--\r\n` } };
}
