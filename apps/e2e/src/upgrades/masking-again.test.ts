import { expect, test } from '@jest/globals';
import { forOwnTarget, weakness } from '@sortie/harness/compliance';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { reportsOf } from '@sortie/harness/reports';
import { eventually } from '@sortie/testing';
import { tablesHolding } from '../support/secret-search.js';

const platform = usePlatform({}, { also: ['reporting', 'compliance'] });
const own = useOneTarget(platform);
const reports = reportsOf(own);
const comply = forOwnTarget(own, 'compliance');

const SERVICES = ['scan-orchestrator', 'findings', 'reporting', 'compliance'];
const SECRET = 'm4deupv4lu3x';

const result = (ruleId, text, snippet, more) => ({
  ruleId,
  level: 'error',
  message: { text },
  properties: { tags: ['CWE-79'] },
  locations: [
    {
      physicalLocation: {
        artifactLocation: { uri: 'db.tf' },
        region: { startLine: 1, snippet: { text: snippet } },
      },
    },
  ],
  ...more,
});
const results = [
  // Only its evidence shows that the title holds a secret.
  result('aligned', `Login with ${SECRET} works`, `password${' '.repeat(20)}= "${SECRET}"`),
  result('joined', 'Not encrypted', `dbPass = "${SECRET}"\nadminpw = "****"`, {
    suppressions: [{ kind: 'external', status: 'accepted', justification: `Tried rootpw=${SECRET}` }],
  }),
];
const FILE = JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'Linter' } }, results }] });

/** Puts the secret back wherever it was masked, as a release that did not recognise it stored it. */
async function unmask(service, table, columns) {
  const assignments = Object.entries(columns).map(
    ([name, type]) =>
      `${name} = replace(replace(${name}::text, 'adminpw = "[redacted]"', 'adminpw = "****"'), '[redacted]', '${SECRET}')::${type}`,
  );
  await platform.sql(service, `UPDATE ${table} SET ${assignments.join(', ')}`);
}

test('an upgrade masks what an earlier release left readable, as a new import would, and changes nothing else', async () => {
  await own.import(Buffer.from(FILE));
  // An anchor is a hash of the code as it was masked, so that release's are not today's.
  await platform.sql(
    'findings',
    `UPDATE scan_findings SET anchor = md5(anchor), fingerprint = fingerprint || '0';
     UPDATE target_findings SET fingerprint = fingerprint || '0'`,
  );
  await own.scan([weakness('Debug page', 79, 'high', { evidence: `signingKey := "${SECRET}"` })]);
  await comply.createExport({ format: 'csv', frameworkId: 'owasp-top10' });
  const readFindings = () => platform.sql('findings', 'SELECT * FROM scan_findings ORDER BY id');
  const fresh = { report: await reports.text(), findings: await readFindings() };
  await platform.untilQuiet();

  for (const service of SERVICES) await platform.stopService(service);
  const text = { title: 'text', document: 'jsonb', markdown: 'text' };
  await unmask('findings', 'scan_findings', {
    title: 'text',
    description: 'text',
    evidence: 'text',
    file_triage: 'jsonb',
  });
  await unmask('findings', 'status_changes', { note: 'text' });
  await unmask('reporting', 'findings', { data: 'jsonb' });
  await unmask('reporting', 'reports', text);
  await unmask('reporting', 'snapshots', text);
  await unmask('compliance', 'findings', { title: 'text', acceptance_note: 'text', dismissal: 'jsonb' });
  await platform.sql(
    'compliance',
    `UPDATE exports SET content = convert_to(replace(convert_from(content, 'UTF8'), '[redacted]', '${SECRET}'), 'UTF8')`,
  );
  expect((await tablesHolding(platform, [SECRET])).sort()).toEqual([
    ...['compliance.exports', 'compliance.findings', 'findings.scan_findings', 'findings.status_changes'],
    ...['reporting.findings', 'reporting.reports', 'reporting.snapshots'],
  ]);
  for (const service of SERVICES) {
    // That release had made its own rewrites.
    await platform.sql(service, `UPDATE kit.rewrites SET name = regexp_replace(name, '_v\\d+$', '')`);
    await platform.startService(service);
  }

  expect({ report: await reports.text(), findings: await readFindings() }).toEqual(fresh);
  await eventually(async () => expect(await tablesHolding(platform, [SECRET])).toEqual([]));

  const readIds = async () => (await own.account.targetFindings(own.target.id)).map(({ id }) => id).sort();
  const ids = await readIds();
  await own.import(Buffer.from(`${FILE}\n`));
  expect(await readIds()).toEqual(ids);
});
