// `npm run services:write`: rewrites, from the contracts, each part of a file that has an entry for every service.
// With `--check` it writes nothing, and fails if a file is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format } from 'oxfmt';
import { SERVICE_NAMES } from '@sortie/contracts';
import { readJson, ROOT } from '../bootstrap/repository.mjs';
import { natsUser } from './nats-users.mjs';

const GENERATED = /^( *)(.*BEGIN services:write\n)[^]*?^(.*END services:write)$/gm;

const services = SERVICE_NAMES.map((name) => {
  const snake = name.replaceAll('-', '_');
  const [postgres, nats] = [
    `POSTGRES_${snake.toUpperCase()}_PASSWORD`,
    `NATS_${snake.toUpperCase()}_PASSWORD`,
  ];
  const start = name.replace(
    /(?:.*-)?(.)/,
    (_, /** @type {string} */ initial) => `start${initial.toUpperCase()}`,
  );
  return { name, snake, postgres, nats, start };
});

/** @param {string} variable */
const required = (variable) => `\${${variable}:?run sh infra/compose/make-secrets.sh}`;

/** The lines of each file's generated parts, in the file's order. */
const PARTS = {
  'infra/nats/nats.conf': [services.flatMap(({ name, nats }) => natsUser(name, nats))],
  'infra/postgres/databases.sql': [
    services.flatMap(({ snake, postgres }) => [
      `\\getenv ${snake} ${postgres}`,
      `INSERT INTO services VALUES ('sortie_${snake}', :'${snake}');`,
    ]),
  ],
  'infra/prometheus/prometheus.yml': [[`names: [${SERVICE_NAMES.join(', ')}]`]],
  'infra/prometheus/alerts.yml': [
    [
      'expr: |',
      ...SERVICE_NAMES.map(
        (name, index) => `  ${index > 0 ? 'or ' : ''}absent(sortie_logged_errors_total{service="${name}"})`,
      ),
    ],
  ],
  'docker-compose.yml': [
    services.flatMap(({ name, snake, postgres, nats }) => [
      `x-${name}-servers: &${name}-servers`,
      `  SVC_DATABASE_URL: postgresql://sortie_${snake}:${required(postgres)}@postgres:5432/sortie`,
      `  SVC_NATS_URL: nats://${name}:${required(nats)}@nats:4222`,
    ]),
    services.map(({ postgres }) => `${postgres}: ${required(postgres)}`),
    services.map(({ nats }) => `${nats}: ${required(nats)}`),
  ],
  'apps/standalone/src/platform/start-service.ts': [
    services.map(({ name, start }) => `'${name}': async () => (await import('@sortie/${name}')).${start},`),
  ],
};

const style = /** @type {import('oxfmt').FormatConfig} */ (readJson(join(ROOT, '.oxfmtrc.json')));
const { values } = parseArgs({ options: { check: { type: 'boolean' } } });

for (const [file, parts] of Object.entries(PARTS)) {
  const filepath = join(ROOT, file);
  const before = readFileSync(filepath, 'utf8');
  if (before.match(GENERATED)?.length !== parts.length)
    throw new Error(`${file} must have ${parts.length} of "BEGIN services:write" and "END services:write".`);

  let after = before.replace(GENERATED, (_, /** @type {string[]} */ ...[indent, begin, end]) =>
    [`${indent}${begin}`, ...(parts.shift() ?? []).map((line) => `${indent}${line}\n`), end].join(''),
  );
  if (/\.(ts|yml)$/.test(file)) after = (await format(filepath, after, style)).code;

  if (after === before) continue;
  if (values.check) {
    console.error(`${file} is out of date. Run: npm run services:write`);
    process.exitCode = 1;
  } else writeFileSync(filepath, after);
}
