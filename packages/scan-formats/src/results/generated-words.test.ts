import { expect, test } from '@jest/globals';
import { identityOf, read } from '../test-support/read.js';
import { inFile, sarif } from '../test-support/samples.js';

const RULE = 'generic.secrets.k8sV1b2Key';
const PATH = 'build/a1b2c3d4/till.py';

const semgrep = (message) => ({
  results: [{ check_id: RULE, path: PATH, extra: { message, severity: 'ERROR', lines: 'requires login' } }],
});
const log = (text, fields = {}) =>
  sarif([{ ruleId: RULE, message: { text }, locations: inFile(PATH, 1), ...fields }]);

test.each(
  Object.entries({
    "Semgrep's message": (word) => semgrep(`It holds ${word} here`),
    "SARIF's message": (word) => log(`It holds ${word} here`),
    "SARIF's message, with a fingerprint": (word) =>
      log(`It holds ${word} here`, { fingerprints: { v1: 'f1' } }),
    "Trivy's line": (word) => ({
      Results: [{ Target: 'a.env', Secrets: [{ RuleID: 'key', Match: `A=******** B=${word}` }] }],
    }),
    "Gitleaks's match": (word) => [
      { RuleID: 'key', File: 'a', Match: `bob:${word}:plainword`, Secret: 'plainword' },
    ],
  }),
)('masks a generated word in %s', async (_, fileWith) => {
  const words = ['Zq8xK2mP9v', 'Yy7uH3nB5cLw4Rt7', '9f8e7d6c5b4a'];
  const files = await Promise.all(words.map((word) => read(fileWith(word), { secretKey: undefined })));
  expect(JSON.stringify(files)).not.toMatch(new RegExp(words.join('|')));
  expect(new Set(files.map(({ results }) => identityOf(results[0]))).size).toBe(1);
});

test("leaves names, and the finding's own rule and path", async () => {
  const message = `${RULE} met s3AccessKeyId, getUserById, base64url and PBKDF2WithHmacSHA256 in ${PATH} at commit 9f8e7d6c5b4a`;
  expect((await read(semgrep(message))).results).toMatchObject([{ title: message, description: message }]);
});

test('a secret that is known is still masked whole', async () => {
  const locations = inFile(PATH, 1, 'plain/Zq8xK2mP9v/word');
  expect((await read(log('A key', { locations }))).results).toMatchObject([{ evidence: '[redacted]' }]);
});
