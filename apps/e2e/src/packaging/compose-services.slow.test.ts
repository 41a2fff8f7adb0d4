import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { databaseUrlOf } from '@sortie/service-kit';
import { condaProgram } from '@sortie/testing';
import pg from 'pg';
import { scanForTheFirstTime } from './compose/first-scan.js';
import { ProcessStack } from './compose/process-stack.js';
import { ComposeProject, REPOSITORY } from './compose/project.js';

const dockerCompose = await condaProgram('docker-compose');

async function connectTo(url) {
  const client = new pg.Client(url);
  await client.connect();
  await client.end();
}

(dockerCompose ? describe : describe.skip)(
  "the services, by their images' commands and with compose's settings",
  () => {
    let stack;
    let origin;

    beforeAll(async () => {
      stack = new ProcessStack(await ComposeProject.create([dockerCompose]), { appOf: () => REPOSITORY });
      [origin] = await stack.up();
    }, 300_000);
    afterAll(async () => {
      await stack.destroy();
      await stack.project.remove();
    });

    test('complete a scan with the built-in engine, which nobody had to pin', async () => {
      const { scan } = await scanForTheFirstTime(stack, origin);

      expect(scan.findingsCount.high).toBeGreaterThan(0);
      expect((await fetch(`${origin}/readyz`)).status).toBe(200);
    }, 180_000);

    test("cannot connect to one another's databases", async () => {
      for (const name of SERVICE_NAMES) {
        const url = await stack.databaseUrlOf(name);
        const others = SERVICE_NAMES.filter((other) => other !== name).map((other) =>
          databaseUrlOf(url, other),
        );
        for (const forbidden of [...others, new URL('/postgres', url).href])
          await expect(connectTo(forbidden)).rejects.toThrow('permission denied for database');
      }
    });

    test('refuse a bad setting in one sentence', async () => {
      const start = stack.run('reporting', undefined, { env: { SVC_CHROMIUM_SANDBOX: 'maybe' } });

      await expect(start).rejects.toMatchObject({
        code: 2,
        stderr: 'SVC_CHROMIUM_SANDBOX must be on or off.\n',
      });
    });

    test('stop cleanly on SIGTERM, with no error or refused permission in any log', async () => {
      const endings = await stack.stop();

      expect(endings.filter(({ code }) => code !== 0)).toEqual([]);
      expect(stack.logs()).not.toMatch(/"level":"error"|Could not stop|Violation/);
    });

    test('take a database password that has changed in .env', async () => {
      const before = await stack.databaseUrlOf('findings');
      await stack.project.set({ POSTGRES_FINDINGS_PASSWORD: 'changed' });
      await stack.run('databases', []);

      await connectTo(databaseUrlOf(await stack.databaseUrlOf('findings'), 'findings'));
      await expect(connectTo(databaseUrlOf(before, 'findings'))).rejects.toThrow(
        'password authentication failed',
      );
    });
  },
);
