import { expect, test } from '@jest/globals';
import { countFindings, identityOf, read, refusalOf } from '../../test-support/read.js';
import { sample, VECTOR } from '../../test-support/samples.js';

const flaw = (fields = {}) => ({
  VulnerabilityID: 'CVE-2030-1',
  PkgName: 'menu',
  InstalledVersion: '1.0',
  Severity: 'HIGH',
  ...fields,
});
const report = (Results, fields = {}) => ({ SchemaVersion: 2, ArtifactName: '.', Results, ...fields });
const lockFile = (Target, ...Vulnerabilities) => ({
  Target,
  Class: 'lang-pkgs',
  Type: 'npm',
  Vulnerabilities,
});
const image = (name, release, ...Vulnerabilities) =>
  report([{ Target: `${name} (debian ${release})`, Class: 'os-pkgs', Type: 'debian', Vulnerabilities }], {
    ArtifactName: name,
    ArtifactType: 'container_image',
  });

test('reads a package, a misconfiguration and a secret', async () => {
  const { results, analyses } = await read(sample('trivy-json'));
  expect(analyses).toEqual([{ tool: 'trivy', category: 'registry.test/shop', isConclusive: true }]);
  expect(results).toMatchObject([
    {
      ruleId: 'CVE-2030-1001',
      affectedUrl: 'registry.test/shop',
      locations: ['registry.test/shop:1.4'],
      vulnerabilityIds: ['CVE-2030-1001', 'DSA-9001-1'],
      component: { name: 'libmenu1', version: '2.0-1', fixedVersion: '2.0-3', ecosystem: 'deb' },
      cvssVector: VECTOR,
      cweId: 'CWE-79',
    },
    { ruleId: 'DS900', affectedUrl: 'registry.test/shop/app/Dockerfile', line: 4, severity: 'high' },
    { ruleId: 'till-key', anchor: expect.stringMatching(/^masked\//), evidence: 'till --open ************' },
  ]);
});

test("an image's finding survives a new tag, digest, release and version, and the oldest layout", async () => {
  const files = [
    image('acme/shop:1', '11.2', flaw()),
    image('acme/shop@sha256:0a1b', '12.0', flaw({ InstalledVersion: '1.1' })),
    [{ Target: 'acme/shop:0.9 (debian 10.1)', Type: 'debian', Vulnerabilities: [flaw()] }],
  ];
  const results = (await Promise.all(files.map((file) => read(file)))).flatMap((file) => file.results);
  expect([results.length, countFindings(results)]).toEqual([3, 1]);
});

test('other packages, lock files and scanned folders are other findings', async () => {
  const sections = [
    lockFile('yarn.lock', flaw(), flaw({ PkgName: 'till' })),
    lockFile('web/yarn.lock', flaw()),
  ];
  const whole = await read(report(sections));
  const part = await read(report([lockFile('yarn.lock', flaw())], { ArtifactName: './web' }));
  expect(countFindings(whole.results)).toBe(3);
  expect(part.results.map(identityOf)).toEqual([identityOf(whole.results[2])]);
  expect([whole, part].map(({ analyses }) => analyses[0].category)).toEqual(['', 'web']);
});

test('keeps the severity that Trivy shows, and prefers CVSS 3 or 4 from the same vendor', async () => {
  const v4 = 'CVSS:4.0/AV:N/AC:L/AT:P/PR:N/UI:N/VC:L/VI:L/VA:N/SC:N/SI:N/SA:N';
  const CVSS = {
    nvd: { V3Vector: VECTOR, V3Score: 6.1 },
    ghsa: { V40Vector: v4, V40Score: 6.3 },
    redhat: { V2Vector: 'AV:N/AC:L/Au:N/C:N/I:N/A:P', V2Score: 5 },
  };
  const flaws = ['ghsa', 'redhat'].map((SeveritySource) => flaw({ Severity: 'LOW', SeveritySource, CVSS }));
  expect((await read(report([lockFile('yarn.lock', ...flaws)]))).results).toMatchObject([
    { severity: 'low', cvssVector: v4, cvssScore: 6.3 },
    { severity: 'low', cvssVector: VECTOR, cvssScore: 6.1 },
  ]);
});

test('a misconfiguration goes by its resource, and one that passed or was ignored is none', async () => {
  const check = (Resource, StartLine, Status = 'FAIL') => ({
    ID: 'AWS-1',
    Message: 'The bucket is public',
    Severity: 'LOW',
    Status,
    CauseMetadata: { Resource, StartLine },
  });
  const scan = (...Misconfigurations) => read(report([{ Target: 'main.tf', Misconfigurations }]));
  const before = await scan(check('bucket.a', 1), check('bucket.b', 9));
  const after = await scan(check('bucket.a', 1, 'PASS'), check('bucket.b', 5), check('c', 9, 'EXCEPTION'));
  expect(after.results.map(identityOf)).toEqual([identityOf(before.results[1])]);
  expect(after).toMatchObject({ parsed: 1, warningCodes: ['skipped_ignored'] });
});

test('reads the licences of packages and of files', async () => {
  const Licenses = [
    { Name: 'GPL-2.0', PkgName: 'menu', FilePath: 'yarn.lock', Severity: 'HIGH' },
    { Name: 'MIT', PkgName: '', FilePath: 'vendor/COPYING', Severity: 'LOW' },
  ];
  expect((await read(report([{ Target: 'Loose File License(s)', Licenses }]))).results).toMatchObject([
    { title: 'GPL-2.0 licence in menu', affectedUrl: 'yarn.lock', component: { name: 'menu' } },
    { title: 'MIT licence in a file', affectedUrl: 'vendor/COPYING' },
  ]);
});

test("a cluster's findings are its resources', and one that could not be scanned closes nothing", async () => {
  const resource = (Name) => ({ Namespace: 'web', Kind: 'Pod', Name, ...image('shop:1', '12', flaw()) });
  const cluster = (...Resources) => read({ ClusterName: 'staging', Resources });
  expect(await cluster(resource('a'), resource('b'))).toMatchObject({
    results: [{ affectedUrl: 'web/Pod/a/shop' }, { affectedUrl: 'web/Pod/b/shop' }],
    analyses: [{ category: 'staging' }],
  });
  expect(await cluster(resource('a'), { Name: 'b', Error: 'No such image' })).toMatchObject({
    analyses: [],
    warningCodes: ['incomplete_run'],
  });
});

test('a clean run counts only if it recognised something', async () => {
  expect((await read(report([lockFile('yarn.lock')]))).analyses).toMatchObject([{ isConclusive: true }]);
  expect((await read(report(undefined))).analyses).toMatchObject([{ isConclusive: false }]);
  expect((await read([], { format: 'trivy' })).analyses).toMatchObject([
    { tool: 'trivy', isConclusive: false },
  ]);
});

test.each([
  [report({}), 'Results is not a list'],
  [report([{ Target: 'a', Vulnerabilities: flaw() }]), 'Vulnerabilities is not a list'],
  [report([lockFile('a', {})]), 'a vulnerability has no PkgName'],
])('refuses what would pass for a clean scan (%#)', async (file, words) => {
  expect(await refusalOf(file)).toContain(words);
});

test.each([
  ['shop:1.2', undefined, 'shop'],
  ['dist/shop-1.2.3.cdx.json', 'cyclonedx', 'dist/shop-{version}.cdx.json'],
])("the version of %s is no part of a finding's place or category", async (name, ArtifactType, place) => {
  const { results } = await read({ ...image(name, '12', flaw()), ArtifactType });
  expect(results).toMatchObject([{ affectedUrl: place, category: place }]);
});

test('a secret that is rated UNKNOWN is high', async () => {
  const Secrets = [{ RuleID: 'key', Severity: 'UNKNOWN', Match: 'A=****' }];
  expect(await read(report([{ Target: 'a.env', Secrets }]))).toMatchObject({
    results: [{ severity: 'high' }],
    warnings: [],
  });
});

test("an image's tag is no part of a place, however its system is spelt", async () => {
  const Results = [{ Target: 'shop:1.2 (Debian 12)', Vulnerabilities: [flaw()] }];
  expect((await read({ ...image('shop:1.2', '12'), Results })).results).toMatchObject([
    { affectedUrl: 'shop' },
  ]);
});

test.each(['https://ci:made-up@git.example/acme/shop.git', 'git@git.example:acme/shop.git'])(
  "a checkout's category is its remote, %s, which is no part of a finding's identity",
  async (RepoURL) => {
    const Results = [
      { Target: 'package-lock.json', Vulnerabilities: [{ VulnerabilityID: 'CVE-2030-1', PkgName: 'menu' }] },
    ];
    const { results, analyses } = await read({ ArtifactName: '.', Metadata: { RepoURL }, Results });

    const category = 'git.example/acme/shop';
    expect(analyses).toMatchObject([{ category }]);
    expect(results).toMatchObject([{ category, affectedUrl: 'package-lock.json', anchor: 'menu' }]);
  },
);
