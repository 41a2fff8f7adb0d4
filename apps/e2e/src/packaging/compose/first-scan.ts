import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { checkedClient } from '@sortie/harness/client';

/** What an operator does after `up`: makes an account, enrols and starts the runner, and scans something. */
export async function scanForTheFirstTime(stack, baseUrl) {
  const printed = await stack.run('admin', ['accounts', 'create', 'Security team', '--rate-limit', '100000']);
  const apiKey = printed.toString().trim();
  const api = checkedClient({ baseUrl, apiKey });

  const { token } = await api.runners.createEnrollmentToken();
  const runnerToken = await stack.run('runner', ['enroll', token, '--token-only']);
  await stack.project.set({ SVC_RUNNER_TOKEN: runnerToken.toString().trim(), SVC_RUNNER_BROWSER: 'off' });
  const domain = await stack.upRunner();

  const { target } = await api.targets.create({
    domain,
    visibility: domain.includes('127.0.0.1') ? 'localhost' : 'private_internal',
    rules: { maxRequestsPerSecond: 500 },
  });
  return { apiKey, target, scan: await scanToTheEnd(api, target) };
}

export async function scanToTheEnd(api, target) {
  const { id } = (await api.scans.create({ targetId: target.id, queue: true })).scan;
  return eventually(async () => {
    const { scan } = await api.scans.get({ id });
    expect(scan).toMatchObject({ status: 'completed', error: null, reportReady: true });
    return scan;
  }, 120);
}
