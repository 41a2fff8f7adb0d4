import { routes } from '@sortie/contracts';
import { messageOf, visibilityOfHost } from '@sortie/domain';
import { createClient } from '@sortie/sdk';
import type { Engines } from '../engines/engines.js';
import { checkReply } from '../support/validation.js';
import { diagnose, type Diagnosis, ok, warning } from './diagnosis.js';

/** Testing windows are set to the minute, and judged by both clocks. */
const MAX_SKEW_SECONDS = 30;
const TIMEOUT_SECONDS = 10;

/** Asks the server about this runner, without bringing it online. */
export async function examineServer(baseUrl: string, token: string, engines: Engines): Promise<Diagnosis[]> {
  const { runner, serverTime, engines: pinned } = await describeSelf(baseUrl, token);
  const skew = Math.round(Math.abs(Date.now() - Date.parse(serverTime)) / 1000);
  const { protocol, hostname } = new URL(baseUrl);

  const found = [
    ok('server', `${baseUrl} knows this runner as "${runner.name}", in the network "${runner.network}".`),
  ];
  if (protocol === 'http:' && visibilityOfHost(hostname) !== 'localhost') {
    found.push(warning('server', 'Its token and findings cross the network unencrypted. Use an https URL.'));
  }
  if (runner.status === 'draining')
    found.push(warning('server', 'The runner is draining, so it gets no scans.'));
  const apart = `It is ${skew} seconds from the server's, so the two may disagree on testing windows.`;
  found.push(skew > MAX_SKEW_SECONDS ? warning('clock', apart) : ok('clock', "It agrees with the server's."));

  const usable: Diagnosis[] = [];
  for (const engine of pinned)
    usable.push(...(await diagnose(`engine ${engine.name}`, () => engines.describe(engine))));
  if (pinned.length === 0)
    usable.push(warning('engines', 'The server pins none. Set SVC_SCAN_IMAGE_DIGEST there.'));
  // A runner need not run every engine, but one that runs none is of no use.
  const runsSome = usable.some(({ status }) => status === 'ok');
  return [
    ...found,
    ...usable.map((one) => (runsSome && one.status === 'failed' ? warning(one.check, one.message) : one)),
  ];
}

async function describeSelf(baseUrl: string, token: string) {
  const { runnerProtocol } = createClient({ baseUrl, token, maxRetries: 0 });
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const reply = await runnerProtocol.describeSelf({}, { signal });
    return checkReply(routes.runnerProtocol.describeSelf.output, reply);
  } catch (error) {
    const silence = `${baseUrl} did not answer within ${TIMEOUT_SECONDS} seconds.`;
    throw new Error(signal.aborted ? silence : messageOf(error), { cause: error });
  }
}
