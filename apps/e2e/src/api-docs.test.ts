import { expect, test } from '@jest/globals';
import { allRoutes, SERVICE_NAMES } from '@sortie/contracts';
import { findChromium } from '@sortie/local-servers';
import puppeteer from 'puppeteer';
import { usePlatform } from './support/platform.js';

const platform = usePlatform({}, { also: SERVICE_NAMES });

test('the health routes need no key', async () => {
  expect(await platform.http('GET', '/healthz')).toMatchObject({ status: 200 });
  expect(await platform.http('GET', '/readyz')).toMatchObject({ status: 200, body: { status: 'ready' } });
});

test('the OpenAPI document describes every route, and every reference in it resolves', async () => {
  const { body: document } = await platform.http('GET', '/openapi.json');
  const operations = Object.values(document.paths).flatMap((path) => Object.values(path));

  expect(document.openapi).toBe('3.1.0');
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(
    allRoutes.map(({ name }) => name).sort(),
  );
  const references = [...JSON.stringify(document).matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(
    ([, name]) => name,
  );
  expect(new Set(references)).toEqual(new Set(Object.keys(document.components.schemas)));

  expect(
    document.paths['/v1/runner/jobs/{id}/events'].post.requestBody.content['application/json'].schema,
  ).toMatchObject({
    required: ['sequence', 'events'],
    properties: { events: { type: 'array', items: { $ref: '#/components/schemas/JobEvent' } } },
  });
  const createScan = document.paths['/v1/scans'].post;
  expect(createScan.requestBody.content['application/json'].schema).toMatchObject({
    required: ['targetId'],
    additionalProperties: false,
  });
  expect(createScan.responses[201].content['application/json'].schema.anyOf).toMatchObject([
    { required: ['scan', 'runnerJob'] },
    { $ref: '#/components/schemas/CreditScan' },
  ]);
  expect(createScan.responses[409].description).toContain('no_capacity');
  expect(document.paths['/v1/targets'].get.parameters).toContainEqual(
    expect.objectContaining({
      name: 'limit',
      schema: { type: 'integer', minimum: 1, maximum: 100, default: 20 },
    }),
  );
});

test('the OpenAPI document describes each event of the message stream', async () => {
  const { body: document } = await platform.http('GET', '/openapi.json');
  const { parameters, responses } = document.paths['/v1/scans/{id}/messages'].get;
  const events = responses[200].content['text/event-stream'].schema.anyOf;

  expect(parameters.map(({ name }) => name)).toEqual(['id', 'shape', 'Last-Event-ID']);
  expect(events.flatMap(({ properties }) => properties.event.enum)).toEqual([
    'agent_message',
    'finding',
    'status_change',
    'progress',
  ]);
  expect(events[1].properties.data).toEqual({ $ref: '#/components/schemas/FindingMessage' });
});

const executablePath = findChromium();

(executablePath ? test : test.skip)(
  'the docs page shows every route, loading nothing from elsewhere',
  async () => {
    const args = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
    if (process.getuid() === 0) args.push('--no-sandbox');
    const browser = await puppeteer.launch({ executablePath, pipe: true, args });
    try {
      const page = await browser.newPage();
      const problems = [];
      page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      page.on('pageerror', (error) => problems.push(error.message));
      page.on(
        'request',
        (request) =>
          /^http/.test(request.url()) &&
          !request.url().startsWith(platform.origin) &&
          problems.push(request.url()),
      );

      await page.goto(`${platform.origin}/docs`);
      await page.locator('.opblock-summary-control').click();
      await page.waitForSelector('.responses-table');

      expect(await page.$$eval('.opblock', (blocks) => blocks.length)).toBe(allRoutes.length);
      expect(problems).toEqual([]);
    } finally {
      await browser.close();
    }
  },
);
