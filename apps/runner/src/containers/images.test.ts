import { expect, it } from '@jest/globals';
import { allowedImage } from './images.js';

const [DIGEST, OTHER] = ['a', 'b'].map((digit) => `sha256:${digit.repeat(64)}`);
const allow = (imageRef, patterns) => allowedImage({ imageRef, imageDigest: DIGEST }, patterns);

it.each([
  ['sortie/scan-engine', 'sortie/scan-engine', 'sortie/scan-engine'],
  ['registry.test:5000/team/zap:2.16', 'registry.test:5000/team/*', 'registry.test:5000/team/zap'],
  [`nuclei:3@${OTHER}`, `nuclei@${DIGEST}`, 'nuclei'],
])('runs %s by its digest when %s is allowed', (imageRef, pattern, name) => {
  expect(allow(imageRef, ['another', pattern])).toBe(`${name}@${DIGEST}`);
});

it.each([
  ['registry.test/team-evil/zap', 'registry.test/team/*'],
  ['evil.test/registry.test/team/zap', 'registry.test/team/*'],
  ['nuclei', `nuclei@${OTHER}`],
])('refuses %s when only %s is allowed', (imageRef, pattern) => {
  expect(() => allow(imageRef, [pattern])).toThrow(/not in this runner's SVC_RUNNER_ALLOWED_IMAGES/);
});

it.each(['--privileged', 'a b', 'team/../other', '/engine.mjs', 'dir:/tmp/x', 'oci:1/x', 'a\nb', ''])(
  'takes %j for no image, whatever is allowed',
  (imageRef) => expect(() => allow(imageRef, ['*'])).toThrow(/is no image name/),
);
