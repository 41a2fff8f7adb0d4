import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { JobSecrets } from '../support/redact.js';
import { readEvents } from './read-events.js';

test("a weak password changes no finding's ids or package, though it is masked in its text", async () => {
  const secrets = new JobSecrets([], undefined);
  for (const password of ['postgres', '123456']) secrets.add(password);
  const kept = {
    ...{ title: 'A', severity: 'low', affectedUrl: 'package-lock.json' },
    vulnerabilityIds: ['CVE-2030-123456'],
    component: { name: 'postgres', version: '3.0.0', fixedVersion: '3.0.1', purl: 'pkg:npm/postgres@3.0.0' },
    affectedVersions: ['2.0.123456'],
    formerly: { title: 'A', affectedUrl: '/', anchor: '2' },
  };
  const line = JSON.stringify({ type: 'finding', finding: { ...kept, evidence: 'Sent postgres' } });

  const events = await Readable.from(readEvents(Readable.from([Buffer.from(line)]), secrets, 1)).toArray();
  expect(events).toEqual([{ type: 'finding', finding: { ...kept, evidence: 'Sent [redacted]' } }]);
});

test.each([
  ['db_password', 'db_password', 'db_[redacted]'],
  ['password', '[redacted]', undefined],
  ['ada:password', 'ada:[redacted]', undefined],
  ['key-Zq81x7Hq2', 'key-[redacted]', undefined],
])('the anchor %s becomes %s, and stays the finding that it was', async (given, anchor, formerAnchor) => {
  const secrets = new JobSecrets([], undefined);
  for (const password of ['password', 'Zq81x7Hq2']) secrets.add(password);
  const reported = { title: 'A', severity: 'low', affectedUrl: '/', ruleId: 'a', anchor: given };
  const line = Buffer.from(JSON.stringify({ type: 'finding', finding: reported }));

  const [{ finding }] = await Readable.from(readEvents(Readable.from([line]), secrets, 1)).toArray();
  expect(finding.anchor).toBe(anchor);
  expect(finding.formerly).toEqual(
    formerAnchor && { title: 'A', affectedUrl: '/', ruleId: 'a', anchor: formerAnchor },
  );
});
