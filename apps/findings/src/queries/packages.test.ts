import { expect, test } from '@jest/globals';
import { readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
const own = useOneTarget(platform);

const counts = (some) => ({ critical: 0, high: 0, medium: 0, low: 0, info: 0, ...some });

/** `installed` is such as `alpha@1.0.0`. */
function vulnerable(id, installed, fixedVersion, { ecosystem = 'npm', ...fields } = {}) {
  const [name, version] = installed.split('@');
  return found(`${id} in ${name}`, {
    ...{ ruleId: id, tool: 'Checker', scope: 'code', affectedUrl: 'package-lock.json' },
    component: { name, version, fixedVersion, ecosystem, purl: `pkg:${ecosystem}/${installed}` },
    ...fields,
  });
}

test('findings are filtered and searched by their tool, ids and package', async () => {
  const [alpha, beta] = ['CVE-2030-1111 in alpha', 'CVE-2030-11112 in Alpha-Beta'];
  const vulnerabilityIds = ['cve-2030-1111', 'GHSA-aaaa-bbbb-2222', 'SNYK-JS-7', 'openSUSE-SU-2030:1'];
  await own.scan([
    vulnerable('CVE-2030-1111', 'alpha@1.4.0', '1.5.0', { severity: 'critical', vulnerabilityIds }),
    vulnerable('CVE-2030-1111', 'alpha@1.3.7', '1.5.0', { severity: 'critical' }),
    vulnerable('CVE-2030-11112', 'Alpha-Beta@2.0', null, {
      severity: 'high',
      ecosystem: 'pypi',
      tool: 'Other',
    }),
    found('Page'),
  ]);
  const { findings } = own.account.api;

  for (const [filters, titles] of [
    [{ tool: 'CHECKER' }, [alpha]],
    [{ tool: 'checker,other' }, [alpha, beta]],
    [{ tool: 'check' }, []],
    [{ vulnerabilityId: 'cve-2030-1111' }, [alpha]],
    [{ vulnerabilityId: 'ghsa-AAAA-bbbb-2222' }, [alpha]],
    [{ vulnerabilityId: 'snyk-js-7' }, [alpha]],
    [{ vulnerabilityId: 'openSUSE-SU-2030:1' }, [alpha]],
    [{ vulnerabilityId: ['CVE-2030-11112', 'CVE-2030-9999'] }, [beta]],
    [{ component: 'ALPHA' }, [alpha]],
    [{ component: 'alpha-beta,alpha' }, [alpha, beta]],
    [{ ecosystem: 'PyPI' }, [beta]],
    [{ component: 'alpha', ecosystem: 'pypi' }, []],
    [{ component: 'alpha', severity: 'high' }, []],
    [{ q: 'cve-2030-1111' }, [alpha]],
    [{ q: 'CVE-2030-111' }, [alpha, beta]],
    [{ q: 'ghsa-aaaa' }, [alpha]],
    [{ q: 'alpha@1.4.0' }, [alpha]],
    [{ q: 'alpha 1.3.7' }, [alpha]],
    [{ q: 'pkg:pypi' }, [beta]],
    [{ q: 'page', tool: 'checker' }, []],
  ]) {
    const list = await findings.list(filters);
    expect([filters, titlesOf(list.findings), list.total]).toEqual([filters, titles, titles.length]);
  }
  const ofTarget = await findings.listForTarget({ targetId: own.target.id, component: 'alpha' });
  expect(titlesOf(ofTarget.findings)).toEqual([alpha]);
  await expectRefusal(findings.list({ tool: 'a,' }), 400, 'invalid_query', 'tool.1');
});

test('findings are grouped by package across targets, worst first, with the upgrade that closes the most', async () => {
  const other = await own.account.newTarget();
  await own.scan([
    vulnerable('CVE-2030-0001', 'alpha@1.9.0', '1.9.1'),
    vulnerable('CVE-2030-0002', 'alpha@1.9.0', '1.10.3', { affectedVersions: ['1.2.0'] }),
    vulnerable('CVE-2030-0003', 'alpha@1.9.0', '2.0.0', { severity: 'low' }),
    vulnerable('CVE-2030-0004', 'alpha@1.9.0', null, { severity: 'low' }),
    vulnerable('CVE-2030-0005', 'alpha@1.9.0', '1.11.0'),
    vulnerable('CVE-2030-0006', 'alpha@3-1', null, { severity: 'high', ecosystem: 'deb' }),
    found('Page', { severity: 'critical' }),
  ]);
  await own.scan([vulnerable('CVE-2030-0002', 'Alpha@1.10.0', '1.10.3')], { target: other });
  await own.update('CVE-2030-0005 in alpha', { userStatus: 'fixed' });
  const { listComponents } = own.account.api.findings;

  const { components, total } = await listComponents();
  expect(total).toBe(2);
  expect(components).toEqual([
    {
      ...{ name: 'alpha', ecosystem: 'deb', affectedVersions: ['3-1'], targetIds: [own.target.id] },
      ...{ findingsCount: counts({ high: 1 }), knownExploitedCount: 0, upgrade: null, withoutFix: 1 },
    },
    {
      name: expect.stringMatching(/^alpha$/i),
      ecosystem: 'npm',
      affectedVersions: ['1.2.0', '1.9.0', '1.10.0'],
      targetIds: [own.target.id, other.id].sort(),
      findingsCount: counts({ medium: 4, low: 2 }),
      knownExploitedCount: 0,
      upgrade: { version: '1.10.3', closes: 3 },
      withoutFix: 1,
    },
  ]);
  expect(await listComponents({ limit: 1, page: 2 })).toMatchObject({
    components: [components[1]],
    totalPages: 2,
  });
  expect(await listComponents({ page: 2 })).toMatchObject({ components: [], total: 2 });
  expect((await listComponents({ targetId: other.id })).components).toMatchObject([
    { name: 'Alpha', upgrade: { version: '1.10.3', closes: 1 }, withoutFix: 0 },
  ]);
  expect((await listComponents({ vulnerabilityId: 'CVE-2030-0003' })).components).toMatchObject([
    { findingsCount: counts({ low: 1 }), upgrade: { version: '2.0.0', closes: 1 } },
  ]);
  expect((await (await platform.newAccount()).api.findings.listComponents()).total).toBe(0);
});

test("a finding's events have its package, and the first of its ids", async () => {
  const vulnerabilityIds = Array.from({ length: 2000 }, (_, at) => `CVE-2030-${1000 + at}`);
  await own.scan([vulnerable('Many', 'alpha@1.0.0', '1.0.1', { severity: 'high', vulnerabilityIds })]);
  const { id, component } = await own.update('Many in alpha', { userStatus: 'in_progress' });
  await platform.untilQuiet();

  const all = await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS');
  const events = all.map(({ event }) => event).filter(({ data }) => data.findingId === id);
  expect(events.map(({ type }) => type).sort()).toEqual([
    'finding.high',
    'finding.new',
    'finding.status_changed',
  ]);
  for (const { data } of events) {
    expect(data).toMatchObject({
      ...{ tool: 'checker', component, affectedVersions: ['1.0.0'], affectedVersionCount: 1 },
      ...{ vulnerabilityIds: vulnerabilityIds.slice(0, 20), vulnerabilityIdCount: 2000 },
    });
  }
});

test('a JSON export imports as the same findings, with the same ids and packages', async () => {
  const vulnerabilityIds = ['CVE-2030-1111', 'GHSA-aaaa-bbbb-2222'];
  await own.scan([
    vulnerable('CVE-2030-1111', 'Alpha@1.4.0', '1.5.0', { vulnerabilityIds, affectedVersions: ['1.3.7'] }),
    vulnerable('CVE-2030-1111', 'jsonwebtoken@8.5.1', null),
    found('Leak', { scope: 'code', affectedUrl: '.env', anchor: `secret/${'9f3c'.repeat(8)}` }),
  ]);
  const { exports, findings } = own.account.api;
  const exported = await (await exports.ofTarget({ targetId: own.target.id })).text();
  const copy = await own.account.newTarget();
  const listOf = async ({ id: targetId }) =>
    (await findings.list({ targetId })).findings
      .map(({ id, lifecycle: { fingerprint }, ...fields }) => ({ ...fields, fingerprint }))
      .sort((a, b) => a.title.localeCompare(b.title));
  const original = await listOf(own.target);

  await own.account.import(copy, exported);
  expect(await listOf(copy)).toEqual(original);
  expect(original[0]).toMatchObject({ vulnerabilityIds, affectedVersions: ['1.4.0', '1.3.7'] });
  expect((await own.import(exported)).summary).toMatchObject({ new: 0, seenAgain: 3 });
});
