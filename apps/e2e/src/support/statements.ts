import { jest } from '@jest/globals';
import { importBuilt } from './import-built.js';

const { currentRequestId, newId } = await importBuilt('@sortie/service-kit');
const { default: pg } = await importBuilt('pg', 'esm/index.mjs');

/** The SQL that a request causes in any service, its events included. `send` must use the headers that it is given. */
export async function statementsOf(platform, send) {
  const [requestId, statements] = [newId(), []];
  const { query } = pg.Client.prototype;
  const spy = jest.spyOn(pg.Client.prototype, 'query').mockImplementation(function (...args) {
    if (currentRequestId() === requestId) statements.push(args[0].text ?? args[0]);
    return query.apply(this, args);
  });
  try {
    await send({ 'x-request-id': requestId });
    await platform.untilQuiet();
  } finally {
    spy.mockRestore();
  }
  return statements;
}
