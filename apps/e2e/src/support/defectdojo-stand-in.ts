// DefectDojo's REST API v2, as its serializers, filters and paging are in the source of its version 3.2.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach } from '@jest/globals';

export const DOJO_TOKEN = '0123456789abcdef0123456789abcdef01234567';
/** Less than is asked for, as under a limit of the server's. */
const MAX_PAGE_SIZE = 2;

const FINDING = {
  severity: 'High',
  description: 'It is so.',
  cwe: 0,
  active: true,
  false_p: false,
  duplicate: false,
  duplicate_finding: null,
  out_of_scope: false,
  risk_accepted: false,
  is_mitigated: false,
  mitigated: null,
  sla_expiration_date: null,
  file_path: null,
  found_by: [1],
  notes: [],
  tags: [],
  files: [],
  accepted_risks: [],
  vulnerability_ids: [],
  request_response: { req_resp: [] },
};

function toEndpoint(text) {
  const { protocol, hostname, port, pathname } = new URL(text);
  return {
    protocol: protocol.slice(0, -1),
    host: hostname,
    port: Number(port) || 443,
    path: pathname.slice(1),
    query: null,
  };
}

/** Each list's rows, for a query. With `hasLocations`, a finding's endpoints are the ids of its links to locations. */
function listsOf(products, { hasLocations, isPlain, lacks = [] }) {
  const all = Object.values(products).flatMap((findings, index) =>
    findings.map((each) => ({ ...each, product: index + 1 })),
  );
  const links = all
    .flatMap(({ id, product, urls = [] }) => urls.map((url) => ({ finding: id, product, url })))
    .map((link, index) => ({ ...link, id: index + 1 }));
  const inProduct = (rows, id) =>
    rows.filter(({ product }) => isPlain || id === null || product === Number(id));

  const lists = {
    products: () => Object.keys(products).map((name, index) => ({ id: index + 1, name })),
    findings: (query) =>
      inProduct(all, query.get('test__engagement__product')).map(
        ({ product, urls, scanType = 'ZAP Scan', ...own }) => ({
          ...FINDING,
          ...own,
          age: Math.random(),
          test: own.id,
          endpoints: links.filter(({ finding }) => finding === own.id).map(({ id }) => id),
          related_fields:
            query.get('related_fields') === 'true' && !isPlain
              ? {
                  test: { test_type: { id: 1, name: scanType }, engagement: { product: { id: product } } },
                  jira: null,
                }
              : null,
        }),
      ),
    tests: () => all.map(({ id, product }) => ({ id, test_type: id, engagement: product + 100 })),
    test_types: () => all.map(({ id, scanType = 'ZAP Scan' }) => ({ id, name: scanType })),
    engagements: () => Object.keys(products).map((_, index) => ({ id: index + 101, product: index + 1 })),
    ...(isPlain && { location_findings: () => [] }),
    ...(hasLocations
      ? {
          location_findings: () =>
            links.map(({ id, finding }) => ({ id, finding, location: id + 100, status: 'Active' })),
          location: () =>
            links.map(({ id, url }) => ({ id: id + 100, location_type: 'url', location_value: url })),
        }
      : {
          endpoints: (query) =>
            inProduct(links, query.get('product')).map(({ id, product, url }) => ({
              id,
              product,
              ...toEndpoint(url),
            })),
        }),
  };
  return Object.fromEntries(Object.entries(lists).filter(([name]) => !lacks.includes(name)));
}

/**
 * Gives a function that starts one with these findings, by product. `interrupt` may answer a request in its place, with
 * a status and headers. Its `next` links name `linksTo`, as they name the wrong host behind many a proxy. One that
 * `isPlain` refuses an order, ignores filters and gives no related fields. It has none of the lists that it `lacks`.
 */
export function useDefectDojo() {
  const servers = [];
  afterEach(() => {
    for (const server of servers.splice(0)) server.close().closeAllConnections();
  });

  return async (products, { interrupt, linksTo, ...kind } = {}) => {
    const requests = [];
    const server = createServer((request, response) => {
      const { pathname, searchParams: query } = new URL(request.url, origin);
      requests.push(`${request.method} ${pathname}`);
      const answer = (status, body, headers) => response.writeHead(status, headers).end(JSON.stringify(body));
      const interruption = interrupt?.(pathname, query);
      if (interruption) return answer(interruption.status, {}, interruption.headers);
      const rows = listsOf(products, kind)[/^\/api\/v2\/(\w+)\/$/.exec(pathname)?.[1]]?.(query);
      if (!rows) return answer(404, { detail: 'Not found.' });
      if (request.headers.authorization !== `Token ${DOJO_TOKEN}`)
        return answer(403, { detail: 'Invalid token.' });
      if (kind.isPlain && query.has('o')) return answer(400, { o: ['Select a valid choice.'] });

      const start = Number(query.get('offset'));
      const end = start + Math.min(Number(query.get('limit') ?? 25), MAX_PAGE_SIZE);
      query.set('offset', end);
      const next = end < rows.length ? `${linksTo ?? origin}${pathname}?${query}` : null;
      return answer(200, { count: rows.length, next, previous: null, results: rows.slice(start, end) });
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;
    return { origin, requests };
  };
}
