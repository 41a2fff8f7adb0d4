import { describe, expect, test } from '@jest/globals';
import { countFindings, identityOf, read } from '../../../test-support/read.js';
import { inFile, sample } from '../../../test-support/samples.js';

const log = (name, results, { rules = [], ...run } = {}) => ({
  version: '2.1.0',
  runs: [{ tool: { driver: { name, rules } }, results, ...run }],
});
const result = (ruleId, text, uri) => ({ ruleId, message: { text }, locations: inFile(uri, 1) });

describe('Trivy', () => {
  const flaw = (name, uri) =>
    result(
      'CVE-2030-1001',
      `Package: ${name}\nInstalled Version: 2.0-1\nVulnerability CVE-2030-1001\nSeverity: MEDIUM\nFixed Version: 2.0-3`,
      uri,
    );

  test("gives its JSON's finding for a library that has no file", async () => {
    const Vulnerabilities = [{ VulnerabilityID: 'CVE-2030-1001', PkgName: 'tar' }];
    const section = { Target: 'Node.js', Class: 'lang-pkgs', Type: 'node-pkg', Vulnerabilities };
    const json = await read({ ArtifactName: 'shop:1', ArtifactType: 'container_image', Results: [section] });
    const { results } = await read(
      log('Trivy', [flaw('tar', 'Node.js')], { properties: { imageName: 'shop:1' } }),
    );
    expect(results).toMatchObject([{ anchor: 'npm/tar' }]);
    expect(results.map(identityOf)).toEqual(json.results.map(identityOf));
  });

  test('gives the findings of its JSON', async () => {
    const results = [
      flaw('libmenu1', 'shop'),
      result(
        'DS900',
        'Artifact: app/Dockerfile\nType: dockerfile\nSeverity: HIGH\nMessage: Remove the variable DB_PASSWORD',
        'app/Dockerfile',
      ),
      result(
        'till-key',
        'Artifact: /app/deploy.sh\nType: \nSecret Till key\nSeverity: CRITICAL\nMatch: till --open ******',
        '/app/deploy.sh',
      ),
    ];
    const rules = [{ id: 'CVE-2030-1001', properties: { 'security-severity': '9.8' } }];
    const file = await read(
      log('Trivy', results, { rules, properties: { imageName: 'registry.test/shop:2' } }),
    );
    const json = await read(sample('trivy-json'));

    const findingsOf = (each) => each.results.map((one) => identityOf(one) + one.severity).sort();
    expect(findingsOf(file)).toEqual(findingsOf(json));
    expect(file.analyses).toEqual(json.analyses);
  });

  test('tells packages apart by name, and remembers their order', async () => {
    const { results } = await read(log('Trivy', [flaw('liba', 'yarn.lock'), flaw('libb', 'yarn.lock')]));
    expect(results).toMatchObject([
      { anchor: 'liba', description: expect.stringMatching(/^Package: liba\n/) },
      { anchor: 'libb', component: { version: '2.0-1', fixedVersion: '2.0-3', ecosystem: 'npm' } },
    ]);
    expect(results.map(({ formerly }) => formerly.anchor).sort()).toEqual(['#1', '#2']);
  });
});

describe('Grype', () => {
  const match = (version, place = '') =>
    result(
      'CVE-2030-1-lib-menu',
      `A high vulnerability in apk package: lib-menu, version ${version} was found${place}`,
      'shop/lib/apk/db/installed',
    );

  test("survives an upgrade, and gives a rule's fix only to the version that it describes", async () => {
    const help = { text: 'Package: lib-menu\nVersion: 1.0\nFix Version: 1.2\nType: apk' };
    const rules = [{ id: 'CVE-2030-1-lib-menu', help, properties: { 'security-severity': '5.3' } }];
    const { results } = await read(log('grype', [match('1.0'), match('2.0')], { rules }));
    expect(countFindings(results)).toBe(1);
    expect(results).toMatchObject([
      { ruleId: 'CVE-2030-1', severity: 'high', cvssScore: 5.3, component: { fixedVersion: '1.2' } },
      { affectedUrl: 'shop', component: { name: 'lib-menu', version: '2.0' } },
    ]);
    expect(results[1].component.fixedVersion).toBeUndefined();
  });

  test('takes its category from the image in its messages', async () => {
    expect(
      await read(log('Grype', [match('1.0', ' in image acme/shop:3 at: /lib/apk/db/installed')])),
    ).toMatchObject({
      results: [{ affectedUrl: 'acme/shop', category: 'acme/shop' }],
      analyses: [{ tool: 'grype', category: 'acme/shop' }],
    });
  });
});

describe('Snyk', () => {
  const rule = (subject, name, markdown) => ({
    id: 'SNYK-1',
    shortDescription: { text: `Critical severity - Overflow vulnerability in ${name}` },
    fullDescription: { text: subject },
    help: { text: '', markdown },
  });

  test('Open Source gives the package, its CVE and its project', async () => {
    const rules = [
      rule(
        '(CVE-2030-1) @acme/menu@1.1',
        '@acme/menu',
        'Upgrade `@acme/menu` to version 1.2, 2.1 or higher.',
      ),
    ];
    const automationDetails = { id: 'Snyk/Open Source/@acme/shop/3/2030-01-01T10:20:00.000Z' };
    const results = [result('SNYK-1', 'It brings in a flaw.', 'package.json')];
    expect(await read(log('Snyk Open Source', results, { rules, automationDetails }))).toMatchObject({
      analyses: [{ tool: 'snyk', category: '@acme/shop' }],
      results: [
        {
          title: 'CVE-2030-1 in @acme/menu (Overflow)',
          severity: 'critical',
          vulnerabilityIds: ['CVE-2030-1', 'SNYK-1'],
          component: { name: '@acme/menu', version: '1.1', fixedVersion: '1.2', ecosystem: 'npm' },
          formerly: { tool: 'Snyk Open Source', ruleId: 'SNYK-1' },
        },
      ],
    });
  });

  test.each([
    ['acme/my_shop_1.4/my_shop', 'acme/my_shop', 'acme/my_shop'],
    ['my_shop', 'my_shop', 'my_shop'],
    ['Dockerfile', 'Dockerfile', 'container'],
  ])('Container puts a package of %s at %s', async (uri, affectedUrl, category) => {
    const rules = [
      rule('menu/libmenu1@1.1', 'menu', 'Upgrade `Debian:12` `menu` to version 1.1-2 or higher.'),
    ];
    expect(await read(log('Snyk Container', [result('SNYK-1', 'A flaw.', uri)], { rules }))).toMatchObject({
      analyses: [{ tool: 'snyk', category }],
      results: [{ affectedUrl, component: { name: 'libmenu1', fixedVersion: '1.1-2' } }],
    });
  });

  test('gives each version that its help leads to, and the package manager among its tags', async () => {
    const paths = ['menu@1.1', 'waiter@3.0 › menu@1.0'].map(
      (path) => `* _Introduced through_: shop@1 › ${path}\n`,
    );
    const rules = [
      {
        ...rule('menu@1.1', 'menu', `${paths.join('')}# Overview`),
        properties: { tags: ['security', 'deb'] },
      },
    ];
    const { results } = await read(log('Snyk Container', [result('SNYK-1', 'A flaw.', 'shop')], { rules }));
    expect(results).toMatchObject([{ affectedVersions: ['1.1', '1.0'], component: { ecosystem: 'deb' } }]);
  });

  test('Code stays code', async () => {
    const { results } = await read(log('SnykCode', [result('js/xss', 'Input reaches the page.', 'app.js')]));
    expect(results).toMatchObject([{ tool: 'SnykCode', line: 1 }]);
    expect(results[0].component).toBeUndefined();
  });
});

test("Dependency-Check's result is a package's only where its file has a purl", async () => {
  const artifacts = [
    { location: { uri: 'lib/menu-1.0.jar' }, properties: { id1: 'pkg:maven/test.acme/menu@1.0' } },
    { location: { uri: 'bin/till.exe' } },
  ];
  const results = [0, 1].map((index) => ({
    ruleId: 'CVE-2030-1',
    message: { text: 'An overflow' },
    locations: [{ physicalLocation: { artifactLocation: { index } } }],
  }));
  const [jar, program] = (await read(log('dependency-check', results, { artifacts }))).results;
  expect(jar).toMatchObject({ affectedUrl: 'lib/menu-{version}.jar', component: { name: 'test.acme:menu' } });
  expect([program.affectedUrl, program.component]).toEqual(['bin/till.exe', undefined]);
});
