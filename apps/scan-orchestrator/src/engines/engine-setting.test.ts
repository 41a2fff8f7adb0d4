import { expect, test } from '@jest/globals';
import { readSettings } from '@sortie/service-kit';
import { engineSetting } from './engine-setting.js';

const DIGEST = `sha256:${'ab'.repeat(32)}`;
const read = (SVC_SCAN_ENGINES) =>
  readSettings({ SVC_SCAN_ENGINES: engineSetting }, { SVC_SCAN_ENGINES }).SVC_SCAN_ENGINES;

test.each([
  `zap=registry:5000/zap:2@${DIGEST},mine=/opt/@me/my engine.js@${DIGEST}`,
  ` ZAP = registry:5000/zap:2@${DIGEST.toUpperCase()} ,\n mine=/opt/@me/my engine.js@${DIGEST},`,
  JSON.stringify({
    zap: `registry:5000/zap:2@${DIGEST}`,
    mine: { ref: '/opt/@me/my engine.js', digest: DIGEST },
  }),
])('reads %s', (text) => {
  expect(read(text)).toEqual([
    { name: 'zap', imageRef: 'registry:5000/zap:2', imageDigest: DIGEST },
    { name: 'mine', imageRef: '/opt/@me/my engine.js', imageDigest: DIGEST },
  ]);
});

test('is empty unless it is set', () => {
  expect([read(undefined), read(' '), read('{}')]).toEqual([[], [], []]);
});

test.each([
  [`a=x@${DIGEST},zap`, 'must have name=ref@sha256:… as entry 2'],
  [`my zap=x@${DIGEST}`, 'must name entry 1 with'],
  [`Default=x@${DIGEST}`, 'must not use the name "default"'],
  [`import=x@${DIGEST}`, 'must not use the name "import"'],
  [`zap=x@${DIGEST},ZAP=y@${DIGEST}`, 'must not name "zap" twice'],
  ['zap=zap:latest', 'must pin "zap"'],
  ['zap=zap@sha256:abc', 'must pin "zap"'],
  [`zap=@${DIGEST}`, 'must pin "zap"'],
  [`zap=--help@${DIGEST}`, 'must pin "zap"'],
  ['{"zap":', 'must be valid JSON'],
  ['{"zap":{"ref":"zap"}}', 'must be valid JSON'],
  ['["zap"]', 'must be valid JSON'],
])('refuses %s', (text, problem) => {
  expect(() => read(text)).toThrow(`SVC_SCAN_ENGINES ${problem}`);
});
