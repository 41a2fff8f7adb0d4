import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, test } from '@jest/globals';
import { found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { nextJob, useSortieCommand } from '@sortie/harness/sortie-command';

const platform = usePlatform();
const own = useOneTarget(platform);

const sortie = useSortieCommand();
const scan = (origin) =>
  sortie(['scan', own.target.id, '--fail-on', 'high'], {
    SVC_URL: origin,
    SVC_API_KEY: own.account.apiKey,
  });

test('shows findings and progress as they come, as inert text on standard error', async () => {
  const command = scan(platform.origin);
  const job = await nextJob(own.runner);
  await job.send([
    found('Loud\u001b[2J\n::error::x', { severity: 'high' }),
    { type: 'progress', percent: 60 },
  ]);
  await command.untilSaid('  Found (high): Loud\uFFFD[2J ::error::x\n');
  await command.untilSaid('  Running, 50%\n');
  await job.finish();

  const { code, stdout } = await command.ended;
  expect([code, stdout.match(/Loud/g).length]).toEqual([1, 1]);
});

test.each([
  ['lacks the route', (res) => res.writeHead(404).end()],
  [
    'holds the stream back',
    (res) => res.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders(),
  ],
])('finishes by polling where the server or a proxy %s', async (_, answerStream) => {
  const proxy = createServer((req, res) => {
    if (req.url.includes('/messages')) return answerStream(res);
    const onward = request(platform.origin + req.url, { method: req.method, headers: req.headers });
    req.pipe(onward).on('response', (reply) => reply.pipe(res.writeHead(reply.statusCode, reply.headers)));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    const command = scan(`http://127.0.0.1:${proxy.address().port}`);
    await (await nextJob(own.runner)).finish();
    expect(await command.ended).toMatchObject({ code: 0, stdout: 'No findings.\n' });
  } finally {
    proxy.close().closeAllConnections();
  }
});
