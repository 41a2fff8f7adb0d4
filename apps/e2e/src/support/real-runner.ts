import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { startDemoTarget } from '@sortie/demo-target';
import { makeTestFolder } from '@sortie/testing';
import { aRunnerState } from '@sortie/harness/factories';
import { useSortieCommand } from '@sortie/harness/sortie-command';

export const FAST = { maxRequestsPerSecond: 500 };
export const SLOW = { maxRequestsPerSecond: 0.5 };

/** Gives each test an account, a demo with its members' area, and an enrolled runner that it can start. */
export function useRealRunner(platform) {
  // Registered first, so that the runners have stopped before their folder goes.
  const sortie = useSortieCommand();

  const lab = {
    path: (name) => join(lab.folder, name),
    command: (args, settings) => sortie(['runner', ...args], { ...lab.settings, ...settings }),
    start: (settings) => lab.command(['start'], settings),

    /** The runner reads this file afresh for each scan. */
    async setLogins(entries) {
      const file = (lab.settings.SVC_RUNNER_AUTH_FILE = lab.path('auth.json'));
      await writeFile(file, JSON.stringify(entries), { mode: 0o600 });
    },

    newTarget: (rules = FAST) => lab.account.newTarget({ domain: lab.demo.url, rules }),

    async scanUntil(status, target, fields) {
      const { id } = await lab.account.newScan(target, { queue: true, ...fields });
      return lab.account.untilStatus(id, status);
    },
  };

  beforeEach(async () => {
    lab.account = await platform.newAccount();
    lab.demo = await startDemoTarget({ members: true });
    lab.folder = await makeTestFolder();

    const { token: enrollmentToken } = await lab.account.api.runners.createEnrollmentToken();
    const { token } = await platform.client().runnerProtocol.enroll({ enrollmentToken, ...aRunnerState() });
    lab.settings = {
      SVC_URL: platform.origin,
      SVC_RUNNER_TOKEN: token,
      SVC_RUNNER_SPOOL_DIR: lab.path('spool'),
    };
  });
  afterEach(async () => {
    await lab.demo.close();
    await rm(lab.folder, { recursive: true, force: true });
  });
  return lab;
}
