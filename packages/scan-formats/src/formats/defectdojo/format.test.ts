import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { countFindings, identityOf, read, refusalOf } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';
import { splitByProduct } from './split-export.js';
import { toolOf } from './tools.js';

const EXPORT = sample('defectdojo-csv');
const XSS = {
  title: 'XSS',
  severity: 'High',
  description: 'Echoed.',
  endpoints: ['https://shop.test/items/1'],
};
const PACKAGE = {
  ...XSS,
  endpoints: [],
  cve: 'CVE-2030-0001',
  component_name: 'tar',
  file_path: 'yarn.lock',
};
const byDate = (results) =>
  results.toSorted((a, b) => a.history.firstSeenAt.localeCompare(b.history.firstSeenAt));
const readAll = (...findings) => read({ findings });

test('the export keeps its dates, lines, endpoints, packages, notes and statuses', async () => {
  const { results } = await read(EXPORT, { format: 'csv' });
  expect(byDate(results)).toMatchObject([
    {
      tool: 'zap',
      description: 'The term reaches the query.\nIt is not escaped.',
      locations: ['https://shop.test/find', expect.stringContaining('https://shop.test/search?')],
      history: {
        firstSeenAt: '2030-01-02T00:00:00.000Z',
        dueAt: '2030-02-01T23:59:59.000Z',
        notes: [{ text: 'Seen twice' }],
      },
    },
    {
      tool: 'trivy',
      title: 'CVE-2030-1001 in left-trim',
      affectedUrl: 'package-lock.json',
      vulnerabilityIds: ['CVE-2030-1001', 'GHSA-2222-3333-cccc'],
      component: { name: 'left-trim', version: '1.0.0', fixedVersion: '1.0.3' },
      triage: { status: 'accepted_risk', note: 'Build only' },
    },
    { triage: { status: 'fixed' }, history: { decidedAt: '2030-01-20T09:30:00.123Z' } },
  ]);
});

test('the export names the identities that the generic reader gives its rows', async () => {
  const generic = await read(EXPORT.replace('numerical_severity', 'other'));
  const identities = (results) => results.map((result) => identityOf(result.formerly ?? result)).sort();
  expect(generic.format).toBe('csv');
  expect(identities((await read(EXPORT)).results)).toEqual(identities(generic.results));
});

test('an export of several products is refused by their names, and can be split', async () => {
  const file = EXPORT.replace(',Shop,', ',"Till, ""old""",');
  expect(await refusalOf(file)).toMatch(/products: "Shop", "Till, "old"".*sortie migrate defectdojo/);

  const { files } = await splitByProduct(Readable.from([Buffer.from(file)]));
  const parts = await Promise.all([...files.values()].map(async (part) => read(await part.text())));
  expect([...files.keys()]).toEqual(['Till, "old"', 'Shop']);
  expect(parts.flatMap(({ results }) => results)).toEqual((await read(EXPORT)).results);
});

test('a list that the export cut short is told of', async () => {
  const file = await read(EXPORT.replace('; GHSA', '; ...GHSA'));
  expect([file.warningCodes, byDate(file.results)[1].vulnerabilityIds.length]).toEqual([['cut_list'], 2]);
});

test('findings that would be one stay apart, and the oldest keeps the plain identity', async () => {
  const { results } = await readAll(
    { ...XSS, id: 10, endpoints: ['https://shop.test/items/2'] },
    { ...XSS, id: 9 },
  );
  expect(results.map(({ anchor }) => anchor)).toEqual(['defectdojo/10', undefined]);

  const inCode = { ...XSS, endpoints: [], file_path: 'a.js', line: 3 };
  const others = [
    { ...inCode, id: 1 },
    { ...inCode, id: 2 },
    { ...PACKAGE, id: 3 },
    { ...PACKAGE, id: 4, service: 'api' },
  ];
  expect(countFindings((await readAll(...others)).results)).toBe(4);
});

test('a duplicate gives its notes and endpoints to its original, or stands in for one that is not there', async () => {
  const duplicate = { ...XSS, active: false, duplicate: true };
  const file = await readAll(
    { ...duplicate, id: 2, duplicate_finding: 1, endpoints: ['https://shop.test/b'], notes: ['Again'] },
    { ...XSS, id: 1, false_p: true },
    { ...duplicate, id: 3 },
    { ...duplicate, id: 4, duplicate_finding: 99, title: 'CSRF' },
  );
  expect(file).toMatchObject({
    parsed: 4,
    warningCodes: ['joined_result'],
    results: [
      {
        triage: { status: 'false_positive' },
        locations: ['https://shop.test/items/1', 'https://shop.test/b'],
        history: { notes: [{ text: 'Again' }] },
      },
      { title: 'CSRF', triage: undefined },
    ],
  });
});

test("a package's fixed version does not undo the acceptance of its present one", async () => {
  const { results } = await readAll(
    { ...PACKAGE, id: 1, component_version: '1.0', is_mitigated: true },
    { ...PACKAGE, id: 2, component_version: '1.1', risk_accepted: true },
  );
  expect(results).toMatchObject([{ component: { version: '1.1' }, triage: { status: 'accepted_risk' } }]);
});

test("takes the acceptance that lasts longest, and masks a note's secret", async () => {
  const accepted_risks = [
    {
      name: 'New',
      expiration_date: '2031-01-01T00:00:00Z',
      created: '2030-01-01T00:00:00Z',
      accepted_by: 'ciso',
    },
    { name: 'Old', expiration_date: '2029-01-01T00:00:00Z' },
  ];
  const notes = [{ entry: 'Try ?token=qu3ry5ecret', author: { username: 'tester' }, date: 'soon' }];
  const file = await readAll({ ...XSS, risk_accepted: true, accepted_risks, notes });
  expect(file).toMatchObject({
    warningCodes: ['invalid_date'],
    results: [
      {
        triage: { note: 'Risk acceptance: New', acceptedUntil: '2031-01-01T00:00:00.000Z' },
        history: {
          decidedBy: 'ciso',
          notes: [{ text: expect.not.stringContaining('5ecret'), by: 'tester' }],
        },
      },
    ],
  });
});

test("a package among the endpoints gives its purl, and Trivy's image is no file", async () => {
  const file_path = 'acme/shop:1.4 (debian 12.5)';
  const { results } = await readAll({
    ...PACKAGE,
    file_path,
    endpoints: ['pkg:deb/debian/tar@1.34', file_path],
  });
  expect(results).toMatchObject([
    { affectedUrl: 'acme/shop', anchor: 'tar', component: { ecosystem: 'deb' } },
  ]);
});

test.each([
  ['Trivy Scan', 'trivy'],
  ['Semgrep JSON Report', 'semgrep'],
  ['Anchore Grype', 'grype'],
  ['CodeQL Scan (SARIF)', 'codeql'],
  ['Pen Test', 'pen test'],
])('the scan type %s is the tool %s', (scanType, tool) => {
  expect(toolOf(scanType)).toBe(tool);
});

test("a result has DefectDojo's id, and a package's versions have one in common", async () => {
  const { results } = await readAll(
    { ...XSS, id: 1 },
    { ...XSS, id: 2, duplicate: true, duplicate_finding: 1 },
    ...[{ id: 3 }, { id: 4 }, { id: 5, service: 'api' }].map((own) => ({ ...PACKAGE, ...own })),
  );
  const [page, ...packages] = results.map(({ history }) => history);
  expect(page).toMatchObject({ trackerIds: ['defectdojo/1'], joinedIds: ['defectdojo/2'] });
  expect(packages.map(({ trackerIds }) => trackerIds[0] === packages[0].trackerIds[0])).toEqual([
    true,
    true,
    false,
  ]);
});

test('a long note is masked, and then split between characters', async () => {
  const notes = [`${'a'.repeat(1985)}?token=qu3ry5ecretv4lue`, `a${'😀'.repeat(1500)}`];
  const file = await readAll(...notes.map((note, id) => ({ ...XSS, id, notes: [note] })));
  const [secret, wide] = file.results.map(({ history }) => history.notes.map(({ text }) => text));
  expect(secret.join('')).not.toMatch(/qu3ry|v4lue/);
  expect([wide.length, wide.join(''), file.warningCodes]).toEqual([2, notes[1], []]);
});
