import { describe, expect, test } from '@jest/globals';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { found } from '@sortie/harness/factories';
import { nucleiLine } from '@sortie/harness/scanner-files';
import fc from 'fast-check';
import { expectRefusal } from '@sortie/harness/client';
import {
  fileOf,
  inFile,
  result,
  run,
  SUCCEEDED,
  trivyFile,
  trivyMessage,
} from '../test-support/sarif-files.js';

const platform = usePlatform();
const own = useOneTarget(platform);

const CLOSE = { closeMissing: true };
const summaryOf = async (...args) => (await own.import(...args)).summary;
const findings = (filters) => own.account.targetFindings(own.target.id, filters);
const triage = ({ id }, fields = { userStatus: 'false_positive' }) =>
  own.account.api.findings.update({ targetId: own.target.id, id, ...fields });
const statusesBy = async (keyOf) =>
  Object.fromEntries((await findings()).map((each) => [keyOf(each), each.userStatus]));
const nameOf = ({ component }) => component.name;
const placeOf = ({ locations }) => locations[0];

describe('packages', () => {
  test('a dismissal stays with its package when that is removed', async () => {
    await own.import(trivyFile(['libone@1.0', 'libtwo@2.0']));
    await triage((await findings({ component: 'libone' }))[0]);

    expect(await summaryOf(trivyFile(['libtwo@2.0']), CLOSE)).toMatchObject({ new: 0, closed: 0 });
    expect(await statusesBy(nameOf)).toEqual({ libone: 'false_positive', libtwo: 'open' });
  });

  test('a finding lists every affected version, and closes when none remains', async () => {
    await own.import(trivyFile(['libone@1.10', 'libone@1.9']));
    expect(await findings()).toMatchObject([
      { component: { version: '1.10' }, affectedVersions: expect.arrayContaining(['1.9', '1.10']) },
    ]);

    expect(await summaryOf(trivyFile(['libone@1.11']), CLOSE)).toMatchObject({ new: 0, closed: 0 });
    expect(await findings()).toMatchObject([{ affectedVersions: ['1.11'] }]);
    await expectRefusal(own.import(trivyFile([]), CLOSE), 422, 'validation_failed', 'closeMissing');
    expect(await summaryOf(trivyFile([], SUCCEEDED), CLOSE)).toMatchObject({ closed: 1 });
  });

  test("Grype's fingerprint changes with the version, and the finding does not", async () => {
    const grype = (version) =>
      fileOf(
        run('grype', [
          result('CVE-2031-7-libone', inFile('acme/till/lib/apk/db/installed'), {
            message: { text: `A high vulnerability in apk package: libone, version ${version} was found` },
            partialFingerprints: { primaryLocationLineHash: `${version}:1` },
          }),
        ]),
      );
    await own.import(grype('1.0'));
    expect(await summaryOf(grype('1.1'), CLOSE)).toMatchObject({ new: 0, seenAgain: 1, closed: 0 });
  });

  test('a CVE is found by its id, whichever column or rule named it', async () => {
    await own.import('Plugin ID,CVE,Risk,Host,Port,Name\n7,CVE-2031-7,High,app.example,443,Old server\n');
    const rules = [{ id: 'SNYK-JS-ONE-1', fullDescription: { text: '(CVE-2031-7) one@1.1.2' } }];
    const results = [result('SNYK-JS-ONE-1', inFile('package.json'))];
    await own.import(fileOf({ tool: { driver: { name: 'Snyk Open Source', rules } }, results }));

    expect(await findings({ q: 'cve-2031-7' })).toHaveLength(2);
    expect(await findings({ vulnerabilityId: 'cve-2031-7' })).toHaveLength(2);
  });

  test('no triage ever moves to another package, however they are shuffled, added, removed and upgraded', async () => {
    const names = ['ssl', 'libssl', 'libssl-dev', 'crypto', 'z'];
    const installed = fc.record({
      name: fc.constantFrom(...names),
      version: fc.constantFrom('1.0', '1.1', '2.0'),
    });
    const step = fc.record({
      packages: fc.array(installed, { minLength: 1, maxLength: 6 }),
      dismiss: fc.nat(),
    });

    const dismissed = new Set();
    const ids = new Map();
    for (const { packages, dismiss } of fc.sample(step, { seed: 20, numRuns: 12 })) {
      await own.import(trivyFile(packages.map(({ name, version }) => `${name}@${version}`)), CLOSE);
      const all = await findings();
      for (const each of all) {
        const versions = packages.filter(({ name }) => name === nameOf(each)).map(({ version }) => version);
        const unlessDismissed = versions.length > 0 ? 'open' : 'fixed';
        expect(each.userStatus).toBe(dismissed.has(nameOf(each)) ? 'false_positive' : unlessDismissed);
        expect(each.id).toBe(ids.get(nameOf(each)) ?? each.id);
        if (versions.length > 0) expect(new Set(each.affectedVersions)).toEqual(new Set(versions));
        ids.set(nameOf(each), each.id);
      }
      expect(all).toHaveLength(ids.size);
      if (dismiss % 4 !== 0) continue;
      dismissed.add(nameOf(all[dismiss % all.length]));
      await triage(all[dismiss % all.length]);
    }
    expect(dismissed.size).toBeGreaterThan(0);
  });
});

describe('secrets and logins', () => {
  const gitleaks = (line, secret, commitSha = '') =>
    fileOf(
      run('gitleaks', [
        result('api-key', inFile('app.yml', line, secret), { partialFingerprints: { commitSha } }),
      ]),
    );

  test('another secret in the same place is new, and the same in another commit is not', async () => {
    await own.import(gitleaks(20, 'exampleOnly000', 'aaa'));
    await triage((await findings())[0]);

    expect(await summaryOf(gitleaks(31, 'exampleOnly000', 'bbb'))).toMatchObject({ new: 0 });
    expect(await summaryOf(gitleaks(31, 'notARealKey7Qz', 'bbb'), { preview: true })).toMatchObject({
      new: 1,
    });
    expect(await summaryOf(gitleaks(31, 'notARealKey7Qz', 'bbb'))).toMatchObject({ new: 1 });
    expect(await findings({ userStatus: 'open' })).toHaveLength(1);
  });

  test('a masked secret with no text round it is another one on another line', async () => {
    await own.import(gitleaks(3, 'REDACTED'));
    await triage((await findings())[0]);

    expect(await summaryOf(gitleaks(3, 'REDACTED'))).toMatchObject({ new: 0 });
    expect(await summaryOf(gitleaks(90, 'REDACTED'))).toMatchObject({ new: 1 });
  });

  test("an engine's masked secret takes no dismissal from one that had its rank", async () => {
    const leak = (anchor, line) => found('Leak', { scope: 'code', affectedUrl: 'app.yml', anchor, line });
    await own.scan([leak('masked/', 3), leak('masked/#2', 9)]);
    await triage((await findings()).find((each) => placeOf(each) === 'app.yml:3'));

    await own.scan([leak('masked/', 8)]);
    expect(await statusesBy(placeOf)).toEqual({ 'app.yml:3': 'false_positive', 'app.yml:8': 'open' });
  });

  test("each account that takes a default password is a finding, and the password isn't kept", async () => {
    const login = (username) =>
      nucleiLine('default-login', { meta: { username, password: `notReal9${username}` } });
    const { scan } = await own.import(login('root') + login('audit'));
    const { findings: all } = await own.account.api.findings.listForScan({ scanId: scan.id });

    expect(all.map(({ evidence }) => evidence)).toEqual(['Account: root', 'Account: audit']);
    expect(JSON.stringify(all)).not.toContain('notReal9');
  });
});

describe('merged results', () => {
  const orders = (count, from = 0) =>
    Array.from({ length: count }, (_, at) =>
      nucleiLine('idor', { 'matched-at': `https://app.example/orders/${from + at}` }),
    ).join('');

  test.each([
    ['that fit', orders(100).repeat(6), []],
    ['in one batch', orders(101), ['merged_list_cut']],
    ['over several batches', orders(100).repeat(5) + orders(1, 100), ['merged_list_cut']],
  ])('keep 100 locations, and warn of any more: %s', async (_, file, codes) => {
    const { warnings } = await summaryOf(file);
    expect(warnings.map(({ code }) => code)).toEqual(codes);
    expect((await findings()).map(({ locations }) => locations.length)).toEqual([100]);
  });
});

describe('code', () => {
  test('a result with no snippet outlasts a change of its fingerprint, unless it is a secret', async () => {
    const codeql = (line, hash) =>
      fileOf(
        run(
          'CodeQL',
          ['js/sql-injection', 'js/hardcoded-credentials'].map((rule) =>
            result(rule, inFile('db.js', line), { partialFingerprints: { primaryLocationLineHash: hash } }),
          ),
        ),
      );
    await own.import(codeql(3, '0123456789abcdef:1'));
    for (const each of await findings()) await triage(each);

    expect(await summaryOf(codeql(5, 'fedcba9876543210:1'))).toMatchObject({ new: 1, seenAgain: 1 });
    expect(await findings({ userStatus: 'open' })).toMatchObject([{ title: 'js/hardcoded-credentials' }]);
  });

  test('a finding is relative to the folder that its tool ran in', async () => {
    const inSlot = (slot) =>
      fileOf(
        run('Lint', [result('sql', inFile(`file:///ci/${slot}/src/a.js`, 4, 'run(a + b)'))], {
          invocations: [{ workingDirectory: { uri: `file:///ci/${slot}` } }],
        }),
      );
    await own.import(inSlot('east'));

    expect(await summaryOf(inSlot('west'), CLOSE)).toMatchObject({ new: 0, closed: 0 });
    expect(await findings()).toMatchObject([{ matchedOn: { location: 'src/a.js' } }]);
  });

  test('it survives another checkout that its tool does not name, and goes on surviving', async () => {
    const inBuild = (build) =>
      fileOf(run('Lint', [result('sql', inFile(`/builds/${build}/a.js`, 4, 'run(a + b)'))]));
    await own.import(inBuild(1));
    await triage((await findings())[0]);

    for (const build of [2, 2, 1]) await own.import(inBuild(build), CLOSE);
    expect(await findings()).toMatchObject([
      { userStatus: 'false_positive', lifecycle: { appearanceCount: 4 } },
    ]);
  });

  test('it survives an edit elsewhere in its resource', async () => {
    const bucket = (more) =>
      fileOf(
        run('Checkov', [result('logs', inFile('main.tf', 1, `resource "aws_s3_bucket" "a" {\n${more}}\n`))]),
      );
    await own.import(bucket(''));
    expect(await summaryOf(bucket('  tags = {}\n'), CLOSE)).toMatchObject({ new: 0, closed: 0 });
  });

  test("a twin that takes a dismissed one's rank does not take its dismissal, then or later", async () => {
    const atLines = (...lines) =>
      fileOf(
        run(
          'Lint',
          lines.map((line) => result('eval', inFile('a.js', line))),
        ),
      );
    await own.import(atLines(3, 9));
    await triage((await findings()).find((each) => placeOf(each) === 'a.js:3'));

    const dryRun = await summaryOf(atLines(8), { ...CLOSE, dryRun: true });
    expect(await summaryOf(atLines(8), CLOSE)).toEqual(dryRun);
    await own.import(atLines(8), CLOSE);
    expect(await statusesBy(placeOf)).toEqual({ 'a.js:3': 'false_positive', 'a.js:8': 'open' });

    await own.import(atLines(1, 10), CLOSE);
    await own.import(atLines(1, 10), CLOSE);
    expect(await statusesBy(placeOf)).toEqual({
      'a.js:3': 'false_positive',
      'a.js:1': 'open',
      'a.js:10': 'open',
    });
  });

  test("a branch's result is new, though it takes a known one's rank, and an export keeps the two apart", async () => {
    const saying = (...texts) =>
      fileOf(
        run(
          'Lint',
          texts.map((text, at) => result('eval', inFile('a.js', at + 1), { message: { text } })),
        ),
      );
    await own.import(saying('old'));
    expect(await summaryOf(saying('new', 'old'), { preview: true })).toMatchObject({ new: 1, seenAgain: 1 });

    await own.import(saying('new'), CLOSE);
    const { body } = await own.account.http(
      'GET',
      `/v1/targets/${own.target.id}/findings/export?format=json`,
    );
    const other = await own.account.newTarget({ domain: 'other.example' });
    expect((await own.account.import(other, JSON.stringify(body))).summary).toMatchObject({ new: 2 });
  });

  test('it keeps all of its locations', async () => {
    const locations = [inFile('Notes.java', 6), inFile('Search.java', 7)];
    await own.import(fileOf(run('Lint', [result('sql', undefined, { locations })])));
    expect(await findings()).toMatchObject([{ locations: ['Notes.java:6', 'Search.java:7'] }]);
  });
});

describe('closeMissing', () => {
  const analysis = (language, ...rules) =>
    run(
      'CodeQL',
      rules.map((rule) => result(rule, inFile(rule))),
      {
        automationDetails: { id: `/language:${language}/${crypto.randomUUID()}` },
      },
    );
  const warningsOf = async (...args) => (await summaryOf(...args)).warnings.map(({ code }) => code);

  test("keeps to the file's category, or to the one that is given", async () => {
    await own.import(fileOf(analysis('js', 'js1', 'js2')));
    await own.import(fileOf(analysis('js', 'own')), { category: 'admin' });

    expect(await summaryOf(fileOf(analysis('py', 'py1')), CLOSE)).toMatchObject({ closed: 0, warnings: [] });
    await own.import(fileOf(analysis('js', 'js1')), CLOSE);
    expect(await own.states()).toEqual({
      js1: 'open/present',
      js2: 'fixed/not_retested',
      own: 'open/present',
      py1: 'open/present',
    });
  });

  test("keeps two projects' packages apart, and closes each with the same clean report", async () => {
    const clean = trivyFile([], SUCCEEDED);
    for (const category of ['web', 'api']) {
      expect(await summaryOf(trivyFile(['libone@1.0']), { category })).toMatchObject({ new: 1 });
    }
    for (const category of ['web', 'api']) {
      expect(await summaryOf(clean, { ...CLOSE, category })).toMatchObject({ closed: 1 });
    }
  });

  test('closes a finding of two categories when both lack it', async () => {
    await own.import(fileOf(analysis('js', 'both'), analysis('ts', 'both')));

    expect(await warningsOf(fileOf(analysis('js', 'js1')), CLOSE)).toEqual(['listed_by_another_category']);
    expect((await own.states()).both).toBe('open/present');
    expect(await summaryOf(fileOf(analysis('ts', 'ts1')), CLOSE)).toMatchObject({ closed: 1 });
  });

  test('says what it kept, where a run is empty or only one side has a category', async () => {
    await own.import(fileOf(analysis('js', 'js1')));

    expect(await warningsOf(fileOf(analysis('js'), analysis('py', 'py1')), CLOSE)).toEqual(['empty_run']);
    expect(await warningsOf(fileOf(run('CodeQL', [result('x', inFile('x'))])), CLOSE)).toEqual([
      'other_category_kept',
    ]);
    expect((await own.states()).js1).toBe('open/present');
  });

  test('takes an import from before categories for the analysis that shares a finding with it', async () => {
    for (const rules of [['js1', 'js2'], ['py1']]) {
      await own.import(fileOf({ ...analysis('', ...rules), automationDetails: undefined }));
    }
    await platform.sql('findings', `UPDATE scans SET analyses = '{}' WHERE target_id = $1`, [own.target.id]);

    await own.import(fileOf(analysis('js', 'js1')), CLOSE);
    expect(await own.states()).toEqual({
      js1: 'open/present',
      js2: 'fixed/not_retested',
      py1: 'open/present',
    });
  });
});

describe('findings that were stored by their order', () => {
  /** An export holds each part of an identity as it is, so it stores what an earlier reader did. */
  const store = (...parts) =>
    own.import(
      JSON.stringify({
        format: 'sortie-findings',
        version: 1,
        findings: parts.map((each) => ({ title: 'Old', severity: 'high', scope: 'code', ...each })),
      }),
    );

  test('packages are matched by name, and keep their ids and triage', async () => {
    const old = (anchor, name) => ({
      ...{ tool: 'trivy', ruleId: 'CVE-2031-7', affectedUrl: 'acme/till', anchor },
      description: trivyMessage(name, '1.0'),
    });
    await store(old('#1', 'libone'), old('#2', 'libtwo'));
    const [one, two] = (await findings()).sort((a, b) =>
      a.matchedOn.anchor.localeCompare(b.matchedOn.anchor),
    );
    await triage(one);

    for (const version of ['1.0', '1.1']) {
      expect(await summaryOf(trivyFile([`libtwo@${version}`]), CLOSE)).toMatchObject({ new: 0, closed: 0 });
    }
    await own.import(trivyFile(['libtwo@1.1', 'libone@1.0']));
    expect(Object.fromEntries((await findings()).map((each) => [nameOf(each), each]))).toMatchObject({
      libone: { id: one.id, userStatus: 'false_positive', lifecycle: { needsReview: false } },
      libtwo: { id: two.id, userStatus: 'open', lifecycle: { needsReview: false, appearanceCount: 4 } },
    });
  });

  test("a secret keeps its dismissal, but needs a review, and a branch's preview does not inherit it", async () => {
    await store({ tool: 'gitleaks', ruleId: 'api-key', affectedUrl: 'app.yml', anchor: '#1' });
    const [{ id }] = await findings();
    await triage({ id });
    const file = () => fileOf(run('gitleaks', [result('api-key', inFile('app.yml', 3, 'notARealKey7Qz'))]));

    expect(await summaryOf(file(), { preview: true })).toMatchObject({ new: 1 });
    const { scan } = await own.import(file());
    expect(await findings()).toMatchObject([
      { id, userStatus: 'false_positive', lifecycle: { needsReview: true } },
    ]);
    expect((await own.account.changes({ scanId: scan.id })).stillPresent).toMatchObject([
      { needsReview: true },
    ]);

    await triage({ id });
    await own.import(file());
    expect(await findings()).toMatchObject([{ id, lifecycle: { needsReview: false } }]);
  });

  test('an engine that says how it used to report a finding keeps it', async () => {
    const { finding } = found('Old');
    await own.scan([found('Old')]);
    const [{ id }] = await findings();

    for (let scan = 0; scan < 2; scan++) await own.scan([found('New', { formerly: finding })]);
    expect(await findings()).toMatchObject([{ id, title: 'New', lifecycle: { appearanceCount: 3 } }]);
  });
});
