import { jest } from '@jest/globals';
import { currentRequestId, newId } from '@sortie/service-kit';
import pg from 'pg';

/** The SQL that a request causes in any service, its events included. `send` must use the headers that it is given. */
export async function statementsOf(platform, send) {
  const [requestId, statements] = [newId(), []];
  const spies = [pg.Pool.prototype, pg.Client.prototype].map((prototype) => {
    const { query } = prototype;
    return jest.spyOn(prototype, 'query').mockImplementation(function (...args) {
      // The pool passes a statement on with a callback, in the context of whichever request freed the connection.
      const isPassedOn = args.some((argument) => typeof argument === 'function');
      if (!isPassedOn && currentRequestId() === requestId) statements.push(args[0].text ?? args[0]);
      return query.apply(this, args);
    });
  });
  try {
    await send({ 'x-request-id': requestId });
    await platform.untilQuiet();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return statements;
}
