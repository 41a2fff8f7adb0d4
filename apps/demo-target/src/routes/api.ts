import { json, type Routes, type Visit, withHeaders } from '../route.js';
import { TEAS } from '../teas.js';

const FAKE_TRACE = `TypeError: Cannot read properties of undefined (reading 'quantity')
    at stockOf (/srv/fernleaf/src/stock.js:41:18)
    at handle (/srv/fernleaf/src/router.js:112:9)`;

const OPENAPI_DOCUMENT = {
  openapi: '3.1.0',
  info: { title: 'Fernleaf Tea', version: '1' },
  servers: [{ url: '/api' }],
  paths: {
    '/gardens/{garden}': {
      get: {
        parameters: [
          { name: 'garden', in: 'path', required: true, schema: { type: 'string' }, example: 'uji' },
        ],
        responses: { 200: { description: 'A garden that we buy from.' } },
      },
    },
  },
};

function corsHeaders({ headers: { origin }, has }: Visit): Record<string, string> {
  if (!origin || !has(origin === 'null' ? 'cors-null-origin' : 'cors-reflected-origin')) return {};
  return { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' };
}

export const apiRoutes: Routes = {
  // Only the shop's script leads to these two.
  '/api/profile': (visit) => withHeaders(json({ name: 'Guest', points: 0 }), corsHeaders(visit)),
  '/api/stock': ({ url, has }) => {
    const tea = TEAS.find(({ id }) => String(id) === url.searchParams.get('tea'));
    if (tea) return json({ tea: tea.name, quantity: 12 });
    return has('stack-trace') ? json({ error: FAKE_TRACE }, 500) : json({ error: 'No such tea.' }, 400);
  },

  '/openapi.json': () => json(OPENAPI_DOCUMENT),
  // Only the OpenAPI document leads here.
  '/api/gardens/uji': () => json({ name: 'Uji', country: 'Japan' }),
};
