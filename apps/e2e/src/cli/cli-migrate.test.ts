import { expect, test } from '@jest/globals';
import { expectRefusal } from '@sortie/harness/client';
import { usePlatform } from '@sortie/harness/platform';
import { useCli } from '@sortie/harness/sortie-command';
import { DOJO_TOKEN, useDefectDojo } from '../support/defectdojo-stand-in.js';

const platform = usePlatform({}, { also: ['scheduler', 'reporting', 'compliance'] });
const cli = useCli(platform);
const startDojo = useDefectDojo();

const env = { DEFECTDOJO_TOKEN: DOJO_TOKEN };
const migrating = ({ origin }, ...flags) => [['migrate', 'defectdojo', origin, ...flags], { env }];

const start = Date.now();
const day = (offset) => new Date(start + offset * 86_400_000).toISOString().slice(0, 10);
const noon = (offset) => `${day(offset)}T12:00:00.000Z`;
const noteOf = (entry, offset, more) => ({
  entry,
  date: noon(offset),
  author: { username: 'tester' },
  ...more,
});
const onShop = (id, title, more) => ({
  id,
  title,
  date: day(-20),
  urls: [`https://shop.example/${title}`],
  ...more,
});
const acceptedUntil = (offset) => ({
  active: false,
  risk_accepted: true,
  accepted_risks: [
    { name: 'Legacy', accepted_by: 'ciso', created: noon(-15), expiration_date: noon(offset) },
  ],
});

const PRODUCTS = {
  Shop: [
    onShop(1, 'open', {
      sla_expiration_date: day(200),
      urls: ['https://shop.example/a', 'https://shop.example/b'],
      notes: [noteOf('Confirmed', -18), noteOf('Between us', -17, { private: true })],
    }),
    onShop(2, 'fixed', {
      active: false,
      is_mitigated: true,
      mitigated: noon(-10),
      notes: [noteOf('Shipped', -9), noteOf('Patching', -12)],
    }),
    onShop(3, 'accepted', acceptedUntil(30)),
    onShop(4, 'expired', acceptedUntil(-5)),
    onShop(5, 'open', {
      active: false,
      duplicate: true,
      duplicate_finding: 1,
      urls: ['https://shop.example/c'],
    }),
  ],
  'Billing API': [
    {
      id: 6,
      title: 'CVE-2030-0001 tar 1.0.0',
      scanType: 'Trivy Scan',
      date: day(-40),
      vulnerability_ids: [{ vulnerability_id: 'CVE-2030-0001' }],
      component_name: 'tar',
      component_version: '1.0.0',
      file_path: 'package-lock.json',
    },
  ],
};

async function findingsOf(targetId) {
  const { api } = cli.account;
  const { findings } = await api.findings.list({ targetId });
  const details = await Promise.all(findings.map(({ id }) => api.findings.get({ targetId, id })));
  return Object.fromEntries(
    details.map(({ finding }) => [finding.title, { ...finding, ...finding.lifecycle }]),
  );
}
const storyOf = ({ history }) =>
  history.map(({ to, actor, note, createdAt }) => [createdAt, actor.name, to, note]);

test('products become targets with their history, and a second run adds nothing', async () => {
  const { api } = cli.account;
  const elsewhere = await startDojo({});
  let failures = 1;
  const interrupt = () => failures-- > 0 && { status: 429, headers: { 'retry-after': '0' } };
  const dojo = await startDojo(PRODUCTS, { interrupt, linksTo: elsewhere.origin });

  const dryRun = await cli.run(...migrating(dojo, '--dry-run'));
  expect(dryRun.stdout).toMatch(
    /Shop +https:\/\/shop.example \(new, web\) +5 +1 +2 +1 +1 +0.*1 private note/s,
  );
  expect((await api.targets.list({})).total).toBe(0);

  const [shop, billing] = (await cli.json(...migrating(dojo))).products.map(({ target }) => target);
  expect(billing).toMatchObject({ kind: 'repository', name: 'Billing API' });
  const findings = await findingsOf(shop.id);
  expect(findings).toMatchObject({
    open: {
      firstSeenAt: `${day(-20)}T00:00:00.000Z`,
      dueAt: `${day(200)}T23:59:59.000Z`,
      locations: ['a', 'b', 'c'].map((path) => `https://shop.example/${path}`),
    },
    accepted: { userStatus: 'accepted_risk', acceptedUntil: noon(30) },
    expired: { userStatus: 'open', dueAt: `${day(10)}T00:00:00.000Z` },
  });
  expect([findings.open, findings.fixed, findings.accepted, findings.expired].map(storyOf)).toEqual([
    [[noon(-18), 'tester (imported)', 'open', 'Confirmed']],
    [
      [noon(-12), 'tester (imported)', 'open', 'Patching'],
      [noon(-10), 'The imported file', 'fixed', expect.any(String)],
      [noon(-9), 'tester (imported)', 'fixed', 'Shipped'],
    ],
    [[noon(-15), 'ciso (imported)', 'accepted_risk', 'Risk acceptance: Legacy']],
    [[noon(-5), 'The imported file', 'open', expect.stringContaining('acceptance expired')]],
  ]);
  const { history } = await api.findings.summary({ targetId: shop.id, days: 30 });
  const openOn = (offset) => history.find(({ date }) => date === day(offset)).open.high;
  expect([-21, -20, -15, -10].map(openOn)).toEqual([0, 4, 3, 2]);

  // The other version's API gives the same findings, and `--force` takes the file for a new one.
  const again = await cli.json(...migrating(await startDojo(PRODUCTS, { hasLocations: true }), '--force'));
  expect(again.products).toMatchObject(
    Array(2).fill({ target: { isNew: false }, imported: { new: 0, reopened: 0 } }),
  );
  for (const [title, finding] of Object.entries(await findingsOf(shop.id))) {
    const { firstSeenAt, dueAt, history: entries } = findings[title];
    expect(finding).toMatchObject({ firstSeenAt, dueAt, history: entries });
  }
  expect(elsewhere.requests).toEqual([]);

  const Vulnerabilities = [
    { VulnerabilityID: 'CVE-2030-0001', PkgName: 'tar', InstalledVersion: '1.0.1', Severity: 'HIGH' },
  ];
  const Results = [{ Target: 'package-lock.json', Class: 'lang-pkgs', Type: 'npm', Vulnerabilities }];
  const input = JSON.stringify({ SchemaVersion: 2, ArtifactName: '.', ArtifactType: 'filesystem', Results });
  expect((await cli.run(['import', '-', '--target', 'billing api'], { input })).stdout).toContain(
    '0 new, 1 seen again',
  );
});

const migrated = async (products, kind) =>
  (await cli.json(...migrating(await startDojo(products, kind)))).products;

/** Migrates an export of Shop's findings, each given as its id, title, status column and endpoint. */
async function migrateExport(...rows) {
  const lines = rows.map(
    ([id, title, isAccepted = false]) =>
      `${id},${title},${isAccepted},https://shop.example/${title},False,S1,ZAP Scan,High,Shop`,
  );
  const input = [
    'id,title,risk_accepted,endpoints,false_p,numerical_severity,found_by,severity,product',
    ...lines,
  ].join('\n');
  return (await cli.json(['migrate', 'defectdojo', '-'], { input })).products[0].target;
}

test("a finding stays with DefectDojo's id, also after its tool's own file", async () => {
  const { api } = cli.account;
  const { id: targetId } = await migrateExport([2, 'xss']);
  const { xss } = await findingsOf(targetId);
  const file = 'Tool,Title,Severity,Url\nzap,xss,High,https://shop.example/xss\n';
  const importOwn = async () => (await api.imports.create({ targetId, file, force: true })).summary;
  expect(await importOwn()).toMatchObject({ new: 0, seenAgain: 1 });

  const dismissed = onShop(1, 'xss', { false_p: true });
  const notes = [noteOf('Confirmed', -18)];
  expect(await migrated({ Shop: [dismissed] })).toMatchObject([{ imported: { new: 1 } }]);
  expect(await migrated({ Shop: [dismissed, onShop(2, 'xss', { notes })] })).toMatchObject([
    { imported: { new: 0 } },
  ]);
  expect(await importOwn()).toMatchObject({ new: 0, seenAgain: 1 });

  const urls = ['https://shop.example/a', 'https://shop.example/xss'];
  const changed = onShop(2, 'Reflected XSS', { notes, urls });
  expect(await migrated({ Shop: [dismissed, changed] })).toMatchObject([{ imported: { new: 0 } }]);
  expect(await findingsOf(targetId)).toMatchObject({
    xss: { userStatus: 'false_positive' },
    'Reflected XSS': { id: xss.id, userStatus: 'open', locations: urls, history: [{ note: 'Confirmed' }] },
  });
});

test("a later run corrects an export's acceptances, but for one that a person has touched", async () => {
  const titles = ['expiring', 'touched', 'mitigated', 'expired', 'revoked'];
  const rows = titles.map((title, at) => [at + 1, title, true]);
  const { id: targetId } = await migrateExport(...rows);
  const { id } = (await findingsOf(targetId)).touched;
  await cli.account.api.findings.update({ targetId, id, acceptedUntil: noon(60) });

  const ended = { risk_accepted: false, active: true };
  const changes = [{}, {}, { is_mitigated: true }, { ...acceptedUntil(-5), ...ended }, ended];
  await migrated({
    Shop: titles.map((title, at) => onShop(at + 1, title, { ...acceptedUntil(30), ...changes[at] })),
  });
  const findings = await findingsOf(targetId);
  const withNote = (note) => expect.arrayContaining([expect.objectContaining({ note })]);
  expect(findings).toMatchObject({
    expiring: { userStatus: 'accepted_risk', acceptedUntil: noon(30) },
    touched: { acceptedUntil: noon(60) },
    mitigated: { userStatus: 'fixed' },
    expired: {
      userStatus: 'open',
      history: withNote('The risk acceptance expired. Risk acceptance: Legacy'),
    },
    revoked: { userStatus: 'open', history: withNote(expect.stringContaining('no longer in force')) },
  });

  await migrateExport(rows[0]);
  expect((await findingsOf(targetId)).expiring.acceptedUntil).toBe(noon(30));
});

test('a backlog counts as new but is not announced, and a long note arrives whole', async () => {
  const entry = `${'again '.repeat(1000)}and last`;
  const Shop = [onShop(1, 'old', { notes: [noteOf(entry, -3)] }), onShop(2, 'fresh', { date: day(0) })];
  const [{ target, imported }] = await migrated({ Shop });
  expect(imported.new).toBe(2);
  expect((await findingsOf(target.id)).old.history.map(({ note }) => note).join('')).toBe(entry);
  const announced = await platform.sql(
    'findings',
    `SELECT envelope->'data'->>'title' AS title FROM kit.outbox
     WHERE subject IN ('events.v1.finding.new', 'events.v1.finding.high') AND envelope->>'accountid' = $1`,
    [cli.account.id],
  );
  expect(announced).toEqual([{ title: 'fresh' }, { title: 'fresh' }]);
});

test('a plainer server gives the same findings, or is refused if nothing says whose they are', async () => {
  const products = { ...PRODUCTS, Shop: [onShop(1, 'open', { description: null })] };
  const vague = await startDojo(products, { isPlain: true, lacks: ['engagements'] });
  const { code, stdout } = await cli.run(...migrating(vague));
  expect([code, stdout.match(/under two products/g).length]).toEqual([3, 2]);
  expect((await cli.account.api.targets.list({})).total).toBe(0);

  const [shop, billing] = await migrated(products, { isPlain: true });
  expect(Object.values(await findingsOf(shop.target.id))).toMatchObject([
    { tool: 'zap', locations: ['https://shop.example/open'] },
  ]);
  expect(Object.values(await findingsOf(billing.target.id))).toMatchObject([{ tool: 'trivy' }]);

  const bare = await startDojo(
    { Till: [{ id: 9, title: 'Weak key' }] },
    { isPlain: true, lacks: ['tests', 'test_types'] },
  );
  const [till] = (await cli.json(...migrating(bare))).products;
  expect((await findingsOf(till.target.id))['Weak key'].tool).toBe('defectdojo');
  expect(bare.requests.join()).not.toMatch(/endpoints|location/);
});

test('products get a target though their names are alike, or the licence refuses their host', async () => {
  await cli.account.setLicense({ allowedTargetVisibilities: ['localhost'] });
  const products = {
    Shop: [{ id: 1, title: 'Weak key' }],
    shop: [{ id: 2, title: 'Weak key' }],
    Till: [{ id: 3, title: 'XSS', urls: ['https://till.example.com/'] }],
  };
  const dojo = await startDojo(products);
  for (const flags of [['--dry-run'], []]) {
    expect((await cli.json(...migrating(dojo, ...flags))).products).toMatchObject([
      { target: { name: 'Shop' } },
      { target: { name: 'shop (2)' } },
      { target: { kind: 'other', name: 'Till' }, warnings: [{ code: 'visibility_not_allowed' }] },
    ]);
  }
});

test('a redirect is not followed, and a product that fails does not stop the others', async () => {
  const elsewhere = await startDojo({});
  const interrupt = (_, query) =>
    query.get('test__engagement__product') === '1' && {
      status: 302,
      headers: { location: elsewhere.origin },
    };
  const { code, stdout } = await cli.run(...migrating(await startDojo(PRODUCTS, { interrupt })));
  expect([code, elsewhere.requests]).toEqual([3, []]);
  expect(stdout).toMatch(/Shop: DefectDojo answered 302.*Added 1 finding/s);
});

test("an export's products get a target each, even on one host, and an existing target is used", async () => {
  const target = await cli.account.newTarget({ domain: 'shop.example' });
  const rows = ['Shop', 'Till'].map(
    (product) => `False,S1,ZAP Scan,XSS,High,${product},https://shop.example/,${day(-3)}`,
  );
  const input = ['false_p,numerical_severity,found_by,title,severity,product,endpoints,date', ...rows].join(
    '\n',
  );
  expect((await cli.json(['migrate', 'defectdojo', '-'], { input })).products).toMatchObject([
    { target: { id: target.id }, imported: { format: 'defectdojo-csv', new: 1 } },
    { target: { kind: 'other', name: 'Till' }, imported: { new: 1 }, warnings: [] },
  ]);
});

test('a key without the triage scope adds no note, and can only bring a due date forward', async () => {
  const { id: targetId } = await cli.account.newTarget({ domain: 'shop.example' });
  const { token } = await cli.account.api.apiKeys.create({ name: 'CI', scopes: ['scan'] });
  const findings = Object.entries({ later: 200, sooner: 2 }).map(([title, due]) => ({
    ...{ title, severity: 'High', description: '', endpoints: ['shop.example'] },
    ...{ date: day(-20), sla_expiration_date: day(due), notes: ['Trust me'] },
  }));
  const file = JSON.stringify({ findings });
  const { summary } = await platform.client({ apiKey: token }).imports.create({ targetId, file });

  expect(summary.warnings).toMatchObject([{ code: 'history_not_applied' }]);
  expect(await findingsOf(targetId)).toMatchObject({
    later: { dueAt: expect.stringContaining(day(30)), history: [] },
    sooner: { dueAt: `${day(2)}T23:59:59.000Z`, history: [] },
  });
});

test('the notes of one finding are gathered from every batch of a file', async () => {
  const { target } = await cli.account.api.targets.create({ kind: 'repository', domain: 'shop' });
  const findings = Array.from({ length: 501 }, (_, id) => ({
    ...PRODUCTS['Billing API'][0],
    ...{ id, severity: 'Low', description: '', notes: id % 500 === 0 ? [`Note ${id}`] : [] },
  }));
  await cli.account.api.imports.create({ targetId: target.id, file: JSON.stringify({ findings }) });
  expect(Object.values(await findingsOf(target.id))).toMatchObject([
    { history: [{ note: 'Note 0' }, { note: 'Note 500' }] },
  ]);
});

test('a target with nothing to scan takes imports, reports and compliance, and no scan', async () => {
  const { api } = cli.account;
  const { target } = await cli.json(['targets', 'add', 'acme/shop', '--kind', 'image']);
  const targetId = target.id;
  expect(target).toMatchObject({ kind: 'image', domain: 'acme/shop', scanUrl: 'image:acme/shop' });

  const file =
    'Title,Severity,Url,CWE\nXSS,High,https://a.example/,79\nWeak key,Low,/keys,326\nNowhere,Low,,1\n';
  const { summary } = await api.imports.create({ targetId, file });
  expect(summary).toMatchObject({ new: 3, warnings: [{ code: 'missing_location' }] });
  await platform.untilQuiet();
  expect((await cli.run(['reports', 'show', '--target', 'acme/shop'])).stdout).toContain('Weak key');
  expect(await cli.json(['compliance', 'posture', '--target', 'acme/shop'])).toMatchObject({
    domain: 'acme/shop',
  });

  await expectRefusal(api.scans.create({ targetId, queue: true }), 409, 'target_not_scannable');
  await expectRefusal(
    api.schedules.create({ targetId, frequency: 'daily', hour: 2 }),
    409,
    'target_not_scannable',
  );
  expect((await api.scans.estimate({ targetId })).blocker.code).toBe('target_not_scannable');
  await expectRefusal(api.targets.create({ kind: 'repository', domain: 'ACME/shop' }), 409, 'target_exists');
  await expectRefusal(
    api.targets.update({ id: targetId, scanUrl: 'a.example' }),
    422,
    'validation_failed',
    'scanUrl',
  );
  expect((await api.targets.update({ id: targetId, owner: 'Payments' })).target.scanUrl).toBe(target.scanUrl);
});
