import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { events, hints, internal, routes, SERVICE_NAMES, subjectOf, subjectOfEvent } from '@sortie/contracts';
import { permittedOf, startDeployedNats } from '@sortie/testing';

// What infra/nats/nats.conf lets each user do, on a server with no service. nats-users.test.ts runs them on it.
// A service that gains a request, an event or a hint fails here until its user in that file has the subject.

let nats;
beforeAll(async () => (nats = await startDeployedNats()));
afterAll(() => nats.stop());

const sorted = (subjects) => [...new Set(subjects)].sort();
const permitted = async (user, action, subjects) =>
  sorted(await permittedOf(nats.urlOf(user), action, subjects));

/** A service's source, with that of the package through which two of them follow targets. */
function sourceOf(service) {
  const folders = [
    `apps/${service}`,
    ...(['reporting', 'compliance'].includes(service) ? ['packages/projection'] : []),
  ];
  return folders
    .map((folder) => fileURLToPath(new URL(`../../../../${folder}/src/`, import.meta.url)))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => folder + file))
    .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|\/generated\//.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
}

const namesIn = (source, pattern) => [...source.matchAll(pattern)].map(([, name]) => name);
const operationAt = (path) => path.split('.').reduce((parent, key) => parent[key], { internal, routes });

const REQUESTS = [internal, ...Object.values(routes)].flatMap(Object.values).map(subjectOf);
const EVENTS = Object.values(events).map(subjectOfEvent);
const STREAMS = ['SORTIE_EVENTS', 'SORTIE_INTERNAL', 'OBJ_sortie-files', 'OBJ_sortie-payloads'];

describe.each(SERVICE_NAMES)('%s', (service) => {
  const source = sourceOf(service);

  test('may make the requests that its source makes, and no others unless it is the gateway', async () => {
    const made = namesIn(source, /\b(?:ask|request)\(\s*[\w.]*bus,\s*((?:internal|routes)\.[\w.]+)/g);
    const expected = service === 'gateway' ? REQUESTS : made.map(operationAt).map(subjectOf);
    expect(await permitted(service, 'publish', REQUESTS)).toEqual(sorted(expected));
  });

  test('may publish the events that its source names and does not consume, and no others', async () => {
    const named = namesIn(source.replace(/(consume\w*\(\s*|typeof )events\.\w+/g, ''), /\bevents\.(\w+)/g);
    const destructured = namesIn(source, /\{([\w\s,]+)\} = events;/g).flatMap((list) => list.match(/\w+/g));
    const expected = [...named, ...destructured]
      .filter((name) => Object.hasOwn(events, name))
      .map((name) => subjectOfEvent(events[name]));
    expect(await permitted(service, 'publish', EVENTS)).toEqual(sorted(expected));
  });

  test('may send the hints that its source sends, and hear those that it waits for', async () => {
    const subjectsOf = (pattern) =>
      sorted(namesIn(source, pattern).map((name) => hints[name]('id', 'network')));
    const all = Object.values(hints).map((hint) => hint('id', 'network'));
    expect(await permitted(service, 'publish', all)).toEqual(
      subjectsOf(/sendHint\w*\([\w.]+, hints\.(\w+)/g),
    );
    expect(await permitted(service, 'subscribe', all)).toEqual(
      subjectsOf(/(?:onHint\(bus,|:) hints\.(\w+)/g),
    );
  });

  test("hears neither another's requests and replies, nor events and objects as they pass", async () => {
    const privateTo = (name) => [`rpc.v1.${name}.>`, `_INBOX.${name}.>`];
    const shared = ['>', 'rpc.>', '_INBOX.>', 'events.v1.>', 'internal.event.>', '$O.>', '$JS.API.>'];
    expect(await permitted(service, 'subscribe', [...SERVICE_NAMES.flatMap(privateTo), ...shared])).toEqual(
      sorted(privateTo(service)),
    );
  });

  test('may not change or delete a stream, empty one of events, or make another', async () => {
    const subjects = [
      ...['UPDATE', 'DELETE', 'RESTORE', 'SNAPSHOT', 'MSG.DELETE'].flatMap((verb) =>
        STREAMS.map((name) => `${verb}.${name}`),
      ),
      'PURGE.SORTIE_EVENTS',
      'PURGE.SORTIE_INTERNAL',
      'CREATE.ANOTHER',
    ];
    expect(
      await permitted(
        service,
        'publish',
        subjects.map((subject) => `$JS.API.STREAM.${subject}`),
      ),
    ).toEqual([]);
  });
});

test('the consumer may hear only replies, and publish neither a request, an event nor an object', async () => {
  const subjects = ['>', 'rpc.>', 'internal.>', 'events.v1.>', '$O.>', '$JS.>', 'feed.>', '_INBOX.>'];
  expect(await permitted('consumer', 'subscribe', subjects)).toEqual(['_INBOX.>']);

  const changes = [
    'CREATE',
    'UPDATE',
    'PURGE',
    'DELETE',
    'MSG.DELETE',
    'MSG.GET',
    'RESTORE',
    'SNAPSHOT',
  ].flatMap((verb) =>
    STREAMS.flatMap((name) => [`$JS.API.STREAM.${verb}.${name}`, `feed.api.STREAM.${verb}.${name}`]),
  );
  const others = [hints.scanSettled('id'), '$O.sortie-files.M.x', '_INBOX.gateway.x'];
  expect(await permitted('consumer', 'publish', [...REQUESTS, ...EVENTS, ...changes, ...others])).toEqual([]);
});

test('nobody gets in without their own password', async () => {
  const { host, password } = new URL(nats.urlOf('consumer'));
  for (const url of [`nats://${host}`, `nats://admin:${password}@${host}`])
    await expect(permittedOf(url, 'publish', [])).rejects.toThrow(/Authorization Violation/);
});
