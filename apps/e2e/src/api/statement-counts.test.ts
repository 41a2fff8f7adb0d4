import { setMaxListeners } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { covered, found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { nucleiLine } from '@sortie/harness/scanner-files';
import { statementsOf } from './support/statements.js';

// What keeps Sortie fast, counted rather than timed.

const platform = usePlatform({ SVC_LOG_LEVEL: 'debug' }, { also: ['scheduler'] });
const own = useOneTarget(platform);

const names = (count) => Array.from({ length: count }, (_, index) => `rule-${index}`);

async function countStatements(method, path, { body, token } = {}) {
  const statements = await statementsOf(platform, async (headers) => {
    const reply = await platform.http(method, `/v1${path}`, {
      body,
      headers: {
        ...headers,
        ...(token ? { authorization: `Bearer ${token}` } : { 'x-api-key': own.account.apiKey }),
      },
    });
    expect(reply.status).toBeLessThan(300);
  });
  expect(statements).not.toEqual([]);
  // A key is looked up again whenever the gateway's memory of it has run out.
  return statements.filter((text) => !/^SELECT "public"\."(api_keys|accounts)"/.test(text)).length;
}

describe('an ingest', () => {
  /** New findings, the same again, and then all but one gone. */
  async function countImports(count) {
    const { id } = await own.account.newTarget();
    const counts = [];
    for (const ruleIds of [names(count), names(count), names(1)]) {
      const body = ruleIds.map((ruleId) => nucleiLine(ruleId)).join('');
      counts.push(
        await countStatements('POST', `/targets/${id}/imports?closeMissing=true&force=true`, { body }),
      );
    }
    return counts;
  }

  test('from a file takes two more statements for each 500 findings', async () => {
    // An account's first import also stores its key for secrets.
    await own.account.import(own.target, nucleiLine('first'));
    const [few, oneBatch, threeBatches] = [
      await countImports(5),
      await countImports(500),
      await countImports(1500),
    ];

    expect(oneBatch).toEqual(few);
    expect(threeBatches).toEqual([few[0] + 4, few[1] + 4, few[2]]);
  });

  async function countScan(count) {
    const { id, token } = await own.start({ target: await own.account.newTarget() });
    const events = names(count).flatMap((name) => [found(name), covered(name)]);
    const post = (step, body) => countStatements('POST', `/runner/jobs/${id}/${step}`, { body, token });
    await platform.untilQuiet();
    return {
      batch: await post('events', { sequence: 2, events }),
      repeats: await post('events', { sequence: 3, events }),
      settling: await post('finish', { outcome: 'completed', lastSequence: 3 }),
    };
  }

  test('from a runner takes as many for a batch of 600 findings as for one of 3', async () => {
    expect(await countScan(600)).toEqual(await countScan(3));
  });
});

test('no list takes more statements for more rows', async () => {
  const { account } = own;
  async function countListsWith(rows) {
    for (let added = 0; added < rows; added++) {
      const { id: targetId } = await account.newTarget();
      await account.newRunner();
      await account.api.schedules.create({ targetId, frequency: 'daily', hour: 2 });
      await account.import({ id: targetId }, nucleiLine('elsewhere'));
    }
    const target = await account.newTarget();
    const { scanId } = await own.scan(
      names(rows * 3).map((name) => found(name)),
      { target },
    );
    await platform.untilQuiet();

    const paths = [
      ...['/targets', '/runners', '/scans', '/schedules', '/audit-log', '/findings/ids', '/findings/summary'],
      ...['/findings', '/findings?severity=medium&overdue=false', '/findings?q=rule', '/findings/components'],
      ...[`/targets/${target.id}/findings`, `/scans/${scanId}/findings`, `/scans/${scanId}/changes`],
    ];
    const counts = {};
    for (const path of paths)
      counts[path.replace(scanId, ':id').replace(target.id, ':id')] = await countStatements('GET', path);
    return counts;
  }

  expect(await countListsWith(1)).toEqual(await countListsWith(5));
});

test('a job that is offered to 20 waiting runners is claimed by one attempt', async () => {
  const runners = await Promise.all(names(20).map(() => own.account.newRunner()));
  const attempts = () =>
    platform.logs.lines.filter(({ operation }) => operation === 'runnerProtocol.claimJob');
  const hangUp = new AbortController();
  setMaxListeners(0, hangUp.signal);
  const claims = runners.map((runner) => runner.claim({ wait: 50 }, { signal: hangUp.signal }));
  await eventually(() => expect(attempts()).toHaveLength(20));

  const scan = await own.account.newScan(own.target);
  expect((await Promise.any(claims)).scanId).toBe(scan.id);
  await platform.untilQuiet();
  expect(attempts()).toHaveLength(21);
  hangUp.abort();
});
