import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { medianOfRounds } from '../timing.js';

const ROUNDS = 5;
const ROUND_SECONDS = 5;

export const requests: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const account = await installation.newAccount();
    const path = `/v1/targets/${await account.newTarget()}`;
    const baseline = fork(new URL('../bare-express.js', import.meta.url), [await account.read(path)]);

    try {
      const [port] = (await once(baseline, 'message')) as [number];
      const round = async () => ({
        bare: await requestsPerSecond(`http://127.0.0.1:${port}${path}`, account.apiKey),
        sortie: await requestsPerSecond(`${account.baseUrl}${path}`, account.apiKey),
      });
      // To warm both up.
      await round();
      const { bare, sortie } = await medianOfRounds(ROUNDS, round);
      yield {
        name: 'GET /v1/targets/:id on 32 connections',
        value: sortie,
        unit: '/s',
        baseline: { name: 'bare Express', value: bare },
        target: { atLeast: 0.35 },
      };
    } finally {
      baseline.kill();
    }
  },
};

async function requestsPerSecond(url: string, apiKey: string): Promise<number> {
  const load = ['--threads', '1', '--connections', '32', '--duration', `${ROUND_SECONDS}s`];
  const { stdout } = await promisify(execFile)('wrk', [...load, '--header', `x-api-key: ${apiKey}`, url]);
  const rate = /^Requests\/sec:\s*([\d.]+)/m.exec(stdout)?.[1];
  if (rate === undefined || /Non-2xx|Socket errors/.test(stdout))
    throw new Error(`Requests failed:\n${stdout}`);
  return Number(rate);
}
