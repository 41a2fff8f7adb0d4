import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { createClient } from '@sortie/sdk';
import { readDuring } from '../read-during.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { median, percentile, timed, times } from '../timing.js';

const [EPSS_ROWS, FINDINGS] = [300_000, 10_000];
const IDLE_READING_MS = 5000;

const cveOf = (index: number) => `CVE-2026-${100_000 + index}`;

function epssFile(): Buffer {
  const rows = Array.from({ length: EPSS_ROWS }, (_, index) => {
    const share = (((index * 7919) % EPSS_ROWS) / EPSS_ROWS).toFixed(5);
    return `${cveOf(index)},${share},${share}\n`;
  });
  return gzipSync(`#model_version:v1,score_date:2026-03-03T12:00:00Z\ncve,epss,percentile\n${rows.join('')}`);
}

function findingsFile(): string {
  const rows = Array.from({ length: FINDINGS }, (_, index) => `${cveOf(index * 30)},high\n`);
  return `Title,Severity\n${rows.join('')}`;
}

export const feeds: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const { admin } = createClient({ baseUrl: installation.baseUrl, token: await installation.adminToken() });
    const account = await installation.newAccount();
    await account.api.imports.create({ targetId: await account.newTarget(), file: findingsFile() });
    const file = epssFile();
    const load = () => admin.loadFeed({ name: 'epss', file });
    yield { name: 'Load 300,000 EPSS scores', value: await timed(load), unit: 'ms' };

    const path = '/v1/findings?limit=1';
    await installation.untilQuiet();
    await times(300, () => account.read(path));
    const idle = await readDuring(account, path, () => sleep(IDLE_READING_MS));
    yield {
      name: '  a read of findings while they are replaced, p99',
      value: percentile(await readDuring(account, path, load), 99),
      unit: 'ms',
      baseline: { name: 'idle', value: percentile(idle, 99) },
      target: { atMost: 5 },
    };

    assert.ok((await account.api.findings.list({ sort: 'risk' })).findings[0]?.epss);
    const sorted = await times(5, () => timed(() => account.read('/v1/findings?sort=risk')));
    yield { name: 'A page of 10,000 findings, sorted by risk', value: median(sorted), unit: 'ms' };
  },
};
