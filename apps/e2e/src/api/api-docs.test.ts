import { readFileSync } from 'node:fs';
import asyncApiSpecs from '@asyncapi/specs';
import { expect, test } from '@jest/globals';
import { allRoutes, SERVICE_NAMES } from '@sortie/contracts';
import { asyncApiBreaks, openApiBreaks, readStream } from '@sortie/testing';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { useBrowser } from '../support/browser.js';
import { found } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { testWithBrowser } from '@sortie/harness/reports';

const platform = usePlatform({}, { also: SERVICE_NAMES });
const newTab = useBrowser(platform);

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

test('the OpenAPI document gives each query parameter one type, which is never null', async () => {
  const { body: document } = await platform.http('GET', '/openapi.json');
  const types = Object.values(document.paths)
    .flatMap((path) => Object.values(path))
    .flatMap(({ parameters = [] }) => parameters.filter((parameter) => parameter.in === 'query'))
    .map(({ schema }) => schema.type);
  expect(new Set(types)).toEqual(new Set(['string', 'integer', 'boolean', 'array']));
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

testWithBrowser('the docs page shows every route, loading nothing from elsewhere', async () => {
  const tab = await newTab();
  await tab.open('/docs');
  await tab.page.locator('.opblock-summary-control').click();
  await tab.page.waitForSelector('.responses-table');

  expect(await tab.page.$$eval('.opblock', (blocks) => blocks.length)).toBe(allRoutes.length);
});

test.each([
  ['openapi.json', openApiBreaks],
  ['asyncapi.json', asyncApiBreaks],
])(
  'nothing breaks a client of docs/%s, and `npm run api:write` has kept it current',
  async (name, findBreaks) => {
    const published = JSON.parse(readFileSync(new URL(`../../../../docs/${name}`, import.meta.url), 'utf8'));
    const { body: served } = await platform.http('GET', `/${name}`);

    expect(findBreaks(published, served)).toEqual([]);
    expect(served).toEqual(published);
  },
);

test('the AsyncAPI document is valid, and describes the events that are published', async () => {
  const { body: document } = await platform.http('GET', '/asyncapi.json');
  const specification = new Ajv({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
  });
  specification.validate(asyncApiSpecs.schemas[document.asyncapi], document);
  expect(specification.errors).toBeNull();

  const account = await platform.newAccount();
  const { target } = await account.completedJob([found('One', { severity: 'critical' })]);
  await account.update(target, 'One', { userStatus: 'in_progress' });
  await platform.untilQuiet();

  const ajv = addFormats(new Ajv({ keywords: ['components'] }));
  const payloads = Object.fromEntries(
    Object.values(document.channels).map(({ address, messages }) => [
      address,
      ajv.compile({ ...Object.values(messages)[0].payload, components: document.components }),
    ]),
  );
  const published = await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS');
  expect([Object.keys(payloads).length, published.length]).toEqual([12, 6]);
  for (const { subject, event } of published) {
    expect(Object.keys(payloads).filter((address) => payloads[address](event))).toEqual([subject]);
  }
});
