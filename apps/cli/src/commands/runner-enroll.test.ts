import { expect, it } from '@jest/globals';
import { sortie, unauthorized, withServer } from '../test-support/sortie.js';

const ENROLLED = { runner: { name: 'office', network: 'default' }, token: 'svcr_new' };
const accept = () => [201, ENROLLED];
const enroll = (args, env) => sortie(['runner', 'enroll', ...args], { env });

it('prints the runner token once, with the way to start', () =>
  withServer(accept, async (url, requests) => {
    const { exitCode, stdout } = await enroll(['svce_a', '--url', url, '--name=office', '--concurrency=4']);

    expect(exitCode).toBe(0);
    expect(requests[0].body).toMatchObject({ name: 'office', configuredConcurrency: 4 });
    expect(stdout.match(/svcr_new/g)).toHaveLength(1);
    expect(stdout.split('\n').slice(-5, -1)).toEqual([
      `  export SVC_URL=${url}`,
      '  export SVC_RUNNER_TOKEN=svcr_new',
      '  export SVC_RUNNER_CONCURRENCY=4',
      '  sortie runner start',
    ]);
  }));

it.each([
  [['svce_argument'], 'svce_argument'],
  [['--token', 'svce_option'], 'svce_option'],
  [[], 'svce_environment'],
])('given %j, sends %s', (args, enrollmentToken) =>
  withServer(accept, async (url, requests) => {
    const { stdout } = await enroll([...args, '--json'], {
      SVC_URL: url,
      SVC_ENROLLMENT_TOKEN: 'svce_environment\n',
    });

    expect(requests[0].body).toMatchObject({ enrollmentToken, configuredConcurrency: 2 });
    expect(JSON.parse(stdout)).toEqual(ENROLLED);
  }),
);

it('prints just the token with --token-only, for a shell to capture', () =>
  withServer(accept, async (url) => {
    const { stdout } = await enroll(['svce_a', '--token-only'], { SVC_URL: url });
    expect(stdout).toBe(`${ENROLLED.token}\n`);
  }));

it.each([
  [[], /^Give an enrollment token/],
  [['svck_key'], /is an API key, but this command needs an enrollment token/],
  [['svce_a', '--name', ' '], /^--name must be/],
  [['svce_a', '--url', ''], /^Set SVC_URL or --url/],
  [['svce_a', '--url', 'localhost:8080'], /must be an http or https URL/],
])('refuses %j without sending anything', (args, reason) =>
  withServer(accept, async (url, requests) => {
    const result = await enroll(args, { SVC_URL: url });
    expect(result).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringMatching(reason) });
    expect(requests).toEqual([]);
  }),
);

it("passes on the server's refusal", () =>
  withServer(
    () => unauthorized('This token has been used.'),
    async (url) => {
      const result = await enroll(['svce_a', '--url', url]);
      expect(result).toEqual({ exitCode: 1, stdout: '', stderr: 'This token has been used.\n' });
    },
  ));

it('says so when the server is down', async () => {
  const closedUrl = await withServer(accept, (url) => url);
  const result = await enroll(['svce_a', '--url', closedUrl]);
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/^Could not reach .*\n$/) });
});
