import { expect, test } from '@jest/globals';
import { identityOf, read } from './test-support/read.js';
import { burpIssue, burpXml, inFile, nucleiResult, sarif, zapJson } from './test-support/samples.js';

const zapAlert = (name, instance) =>
  zapJson([{ pluginid: '1', name, riskcode: '1', instances: [{ uri: 'https://shop.test/', ...instance }] }]);

const secretRule = (ruleId, tags) => (secret) =>
  sarif(
    [
      {
        ruleId,
        message: { text: `It holds ${secret}.` },
        locations: inFile('a.py', 1, `connect("db", "${secret}")`),
      },
    ],
    { rules: [{ id: ruleId, properties: { tags } }] },
  );

/** Each gives a file with one result that holds the secret. */
const FILES = {
  "a cookie in ZAP's other info": (secret) =>
    zapAlert('Cookie Poisoning', { otherinfo: `Seen in cart=${secret}` }),
  "a cookie in ZAP's parameter": (secret) => zapAlert('Cookie Poisoning', { param: `cart=${secret}` }),
  'a session in a path': (secret) => zapAlert('XSS', { uri: `https://shop.test/(S(${secret}))/a.aspx` }),
  "a cookie in Burp's detail": (secret) =>
    burpXml([
      burpIssue({
        name: 'Cookie without HttpOnly flag set',
        issueDetail: `The following cookie was issued:<ul><li><b>cart=${secret}</b></li></ul>`,
      }),
    ]),
  'a cookie that Nuclei extracts': (secret) => [
    nucleiResult({ 'template-id': 'cookies-without-secure', 'extracted-results': [`cart=${secret}`] }),
  ],
  'credentials that Nuclei extracts': (secret) => [
    nucleiResult({ 'extractor-name': 'credentials', 'extracted-results': [`ann:${secret}`] }),
  ],
  'a cookie in CSV prose': (secret) => `Title,Description\nNo flag,The cookie cart=${secret} has none.\n`,
  'a cookie in a CSV title': (secret) => `Title,CWE\ncart=${secret} lacks HttpOnly,1004\n`,
  'a token in an anchor': (secret) => `Title,Anchor\nLeak,token=${secret}\n`,
  "Semgrep's secret rules": secretRule('generic.secrets.security.detected-thing'),
  'a rule for hard-coded passwords': secretRule('hardcoded_password_funcarg'),
  'a rule with CWE-798': secretRule('r1', ['CWE-798: Use of Hard-coded Credentials']),
  'a rule with CWE-259': secretRule('r1', ['external/cwe/cwe-259']),
  "Bandit's message, with no place": (secret) =>
    sarif([{ ruleId: 'B105', message: { text: `Possible hardcoded password string '${secret}'` } }]),
};

test.each(Object.entries(FILES))('keeps no trace of %s', async (_, fileWith) => {
  // Only a keyed hash may depend on the secret, so without the key nothing does.
  const [word, token] = await Promise.all(
    ['plainword', 'k3y9f8e7d6'].map((secret) => read(fileWith(secret), { secretKey: undefined })),
  );

  expect(JSON.stringify([word, token])).not.toMatch(/plainword|k3y9f8e7d6/);
  expect(word.results).toHaveLength(1);
  expect(identityOf(word.results[0])).toBe(identityOf(token.results[0]));
});
