import { expect, test } from '@jest/globals';
import { nextCode, readTotp, timeOfNextCode } from './one-time-codes.js';

const SECRET = 'MZSXE3TMMVQWMLLUMVQS243UME';

test.each([
  SECRET,
  ' mzsx e3tm mvqw mllu mvqs 243u me\n',
  'MZSX-E3TM-MVQW-MLLU-MVQS-243U-ME======',
  `otpauth://totp/Shop:ada%40shop.test?secret=${SECRET.toLowerCase()}%3D%3D&issuer=Shop`,
])('%j is read as the same secret', (pasted) => {
  expect(readTotp(pasted)).toEqual({ secret: SECRET, url: readTotp(SECRET).url });
});

test("a URL's own settings are kept", () => {
  const { url } = readTotp(`otpauth://totp/a?secret=${SECRET}&digits=8&period=60&algorithm=sha256`);
  expect(url).toContain('algorithm=SHA256&digits=8&period=60');
});

test.each([
  '234567',
  `${SECRET}1`,
  `otpauth://hotp/a?secret=${SECRET}&counter=1`,
  `otpauth://totp/a?secret=${SECRET}&period=0`,
  `otpauth://totp/a?secret=${SECRET}&digits=x`,
  `otpauth://totp/a?secret=${SECRET}&algorithm=rot13`,
  'otpauth://totp/a',
])('%j is refused', (pasted) => expect(readTotp(pasted)).toBeUndefined());

test.each([
  ['now, if the last was in an earlier period', 65, 59, 65],
  ['in the next period, if this one is used', 65, 61, 90],
  ['in the next period, if this one is nearly over', 89, 0, 90],
  ['after one that is already promised', 65, 90, 120],
])('the next code is made %s', (_, now, usedAt, expected) => {
  expect(timeOfNextCode(now * 1000, usedAt * 1000, 30_000)).toBe(expected * 1000);
});

test("sign-ins side by side get codes of different periods, and none gets the runner's", async () => {
  const { url } = readTotp(`otpauth://totp/a?secret=${SECRET}&period=1`);
  const usedAt = Date.now();
  const made = await Promise.all([1, 2].map(() => nextCode(url, usedAt, new AbortController().signal)));
  const periods = [usedAt, ...made.map(({ madeAt }) => madeAt)].map((time) => Math.floor(time / 1000));
  expect(new Set(periods).size).toBe(3);
  expect(made[0].code).not.toBe(made[1].code);
});
