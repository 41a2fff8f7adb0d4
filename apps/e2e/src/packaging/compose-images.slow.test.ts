// With SORTIE_TEST_COMPOSE=docker this runs on a real engine. Otherwise the images are built and run outside one.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { condaProgram, eventually, readPdfPages } from '@sortie/testing';
import { checkedClient } from '@sortie/harness/client';
import { DockerStack } from './compose/docker-stack.js';
import { scanForTheFirstTime, scanToTheEnd } from './compose/first-scan.js';
import { ImageBuilder } from './compose/image-builder.js';
import { ProcessStack } from './compose/process-stack.js';
import { ComposeProject, REPOSITORY } from './compose/project.js';
import { runProgram } from './compose/run-program.js';
import { bytesOf, testWithBrowser } from '@sortie/harness/reports';
import { nucleiLine } from '@sortie/harness/scanner-files';

const MINUTES = 60_000;
const inDocker = process.env.SORTIE_TEST_COMPOSE === 'docker';
const composeCommand = inDocker ? ['docker', 'compose'] : [await condaProgram('docker-compose')];

async function buildOutsideDocker(project, folder) {
  const builder = new ImageBuilder(folder);
  const roots = {};
  for (const [name, { build }] of Object.entries((await project.resolve()).services)) {
    if (!build?.args) continue;
    roots[name] = await builder.build(build);
    const [mebibytes] = (await runProgram(['du', '-sm', join(roots[name], 'app')])).toString().split('\t');
    process.stderr.write(`The app in the image of ${name} takes ${mebibytes} MiB.\n`);
  }
  await builder.removeAllBut(Object.values(roots));

  // Where root can hand over to the images' user, who cannot write to the app either.
  const user = { uid: 1000, gid: 1000 };
  const canHandOver = spawnSync(process.execPath, ['--version'], user).status === 0;
  return new ProcessStack(project, {
    appOf: (name) => join(roots[name], 'app'),
    ...(canHandOver && { user }),
  });
}

(composeCommand[0] ? describe : describe.skip)('the images', () => {
  let folder, project, stack, origin, first, api;

  beforeAll(async () => {
    // Not a test folder, which only its owner may enter.
    folder = await mkdtemp(join(tmpdir(), 'sortie-images-'));
    await chmod(folder, 0o711);
    project = await ComposeProject.create(composeCommand, ['infra/compose/publish-nats.yml']);
    stack = await (inDocker ? DockerStack.build(project) : buildOutsideDocker(project, folder));
    [origin] = await stack.up();
    first = await scanForTheFirstTime(stack, origin);
    api = checkedClient({ baseUrl: origin, apiKey: first.apiKey });
  }, 40 * MINUTES);

  afterAll(async () => {
    if (inDocker) process.stderr.write((await stack?.logs()) ?? '');
    await stack?.destroy();
    await project.remove();
    await rm(folder, { recursive: true });
  }, 5 * MINUTES);

  test.each(['/', '/docs'])('serve %s with the scripts and styles that it names', async (path) => {
    const page = await fetch(origin + path);
    const assets = [...(await page.text()).matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)];

    expect(assets.length).toBeGreaterThan(1);
    for (const [, asset] of assets) {
      const { headers } = await fetch(new URL(asset, page.url));
      expect(headers.get('content-type')).toMatch(/javascript|css/);
    }
  });

  testWithBrowser(
    'print a PDF',
    async () => {
      const targetId = first.target.id;
      const [{ id: reportId }] = (await api.reports.list({ targetId })).reports;
      const pages = await readPdfPages(await bytesOf(await api.reports.downloadPdf({ targetId, reportId })));

      expect(pages[0]).toContain(first.target.domain);
    },
    3 * MINUTES,
  );

  test("give the scan's events to the example of an outside consumer", async () => {
    const consumer = spawn(
      process.execPath,
      [join(REPOSITORY, 'examples/event-consumer/consumer.mjs'), 'example', join(project.folder, 'events')],
      {
        env: { NATS_URL: `nats://consumer:${project.secrets.NATS_CONSUMER_PASSWORD}@${stack.natsAddress()}` },
      },
    );
    const closed = once(consumer, 'close');
    let said = '';
    for (const stream of [consumer.stdout, consumer.stderr]) stream.on('data', (text) => (said += text));

    await eventually(() => expect(said).toContain('scan.completed')).finally(() => consumer.kill());
    await closed;
  });

  test('import a file, and score it against the frameworks', async () => {
    const { target } = await api.targets.create({ domain: 'app.example' });
    const { summary } = await api.imports.create({ targetId: target.id, file: nucleiLine('exposed-panel') });

    expect(summary).toMatchObject({ format: 'nuclei-jsonl', new: 1 });
    const { assessments } = await eventually(() => api.compliance.listAssessments({ targetId: target.id }));
    expect(assessments.length).toBeGreaterThan(0);
  });

  test(
    'run as two replicas of everything, and stop cleanly',
    async () => {
      const origins = await stack.up(2);

      expect(origins).toHaveLength(2);
      for (const baseUrl of origins)
        await scanToTheEnd(checkedClient({ baseUrl, apiKey: first.apiKey }), first.target);
      const endings = await stack.stop();
      expect(endings.map(({ name }) => name).sort()).toEqual(
        [...SERVICE_NAMES, ...SERVICE_NAMES, 'runner'].sort(),
      );
      expect(endings.filter(({ code }) => code !== 0)).toEqual([]);
    },
    10 * MINUTES,
  );

  test(
    'restore a backup into new volumes',
    async () => {
      const findingsAt = (baseUrl) =>
        checkedClient({ baseUrl, apiKey: first.apiKey }).findings.listForTarget({
          targetId: first.target.id,
        });
      const before = await findingsAt((await stack.up())[0]);
      const backup = await stack.run('admin', ['backup', '-']);
      await stack.destroy();

      await stack.run('admin', ['restore', '-'], { input: backup });
      const [restored] = await stack.up();

      expect(before.findings.length).toBeGreaterThan(0);
      expect(await findingsAt(restored)).toEqual(before);
      // Each service must be able to write to what the superuser restored.
      await stack.upRunner();
      await scanToTheEnd(checkedClient({ baseUrl: restored, apiKey: first.apiKey }), first.target);
    },
    10 * MINUTES,
  );
});
