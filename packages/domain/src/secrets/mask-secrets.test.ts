import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MASK, maskSecrets, secretMasker } from './mask-secrets.js';

const JWT = 'eyJhbGciOiJub25lIn0.eyJzdWIiOiJ0ZXN0In0.c2lnbmF0dXJl';

/** Each secret is between « and ». */
const MARKED = [
  'Cookie: sid=«abc»; theme=«dark»',
  '    cookie:prefs=«{"a": "b c"}»; n=«1»',
  'Set-Cookie: sid=«abc»; Path=/; Expires=Wed, 01 Jan 2030 00:00:00 GMT; HttpOnly; SameSite=Lax',
  'Set-Cookie: a=«1»; Path=/, b=«2»; Secure',
  'It was sent with Cookie: a=«1»; b=«2» and failed.',
  'Authorization: Bearer «abc.def»',
  'Authorization: «opaque»',
  '> Proxy-Authorization: Basic «dXNlcjpwYXNz»',
  'Authorization: Digest «username="ann", response="6629fae4"»',
  'X-Api-Key: «abc»',
  'X-CSRF-Token:«abc»',
  'PRIVATE-TOKEN: «abc»',
  'Ocp-Apim-Subscription-Key: «abc»',
  `curl -H 'Cookie: a=«1»; b=«2»' -H "Authorization: Bearer «abc»" -H 'Accept: */*' 'https://a.test/'`,
  `curl -u «ann:pw» -b '«a=1; b=2»' https://a.test/`,
  'https://a.test/login?user=ann&password=«p%40ss»&access_token=«abc»&page=2',
  'https://a.test/?next=%2Fa%3Ftoken%3D«abc»',
  'https://a.test/callback?code=«0123456789abcdef»&state=1',
  'https://«ann»:«p@ss»@a.test/',
  'https://a.test/cart;jsessionid=«ABC123»?page=2',
  'user%5Bpassword%5D=«abc»&password_confirmation=«abc»&_csrf=«abc»',
  '{"user":"ann","password":"«a \\"b\\" c»","refreshToken": "«abc»","pin":«1234»}',
  '{"headers":{"Cookie":["«a=1»"]}}',
  '"body":"{\\"password\\":\\"«abc»\\"}"',
  `const apiKey = '«abc»';`,
  'DB_PASSWORD=«abc»',
  '  password: «abc»',
  '<input type="hidden" name="csrf_token" value="«abc»">',
  '<input value="«abc»" name="authenticity_token">',
  '<meta name="csrf-token" content="«abc»">',
  '<user>ann</user><password>«abc»</password>',
  'Content-Disposition: form-data; name="password"\r\n\r\n«abc»\r\n--x',
  `Found «${JWT}» in the page.`,
  `Found ghp_«${'a'.repeat(36)}» in the page.`,
  `-----BEGIN PRIVATE KEY-----\n«${'A'.repeat(64)}\nAAAA»\n-----END PRIVATE KEY-----`,
  'Cookie: sid=«k3y9f8e7d6»\n\nThe session «k3y9f8e7d6» never expires.',
  '/?token=«k3y%2B9f8e7»\n\nThe value «k3y+9f8e7» is in the URL.',
];

const unmarked = (text) => text.replace(/[«»]/g, '');

test.each(MARKED)('masks %j', (marked) => {
  expect(maskSecrets(unmarked(marked))).toBe(marked.replace(/«[^»]*»/g, MASK));
});

test.each([
  'Set-Cookie: JSESSIONID',
  'Authorization: the server does not check who is asking.',
  'Use a Bearer token, and rotate the password: it is too old.',
  'The cookie: its flags are missing.',
  'Access-Control-Allow-Headers: Authorization, X-Api-Key',
  'Access-Control-Allow-Credentials: true',
  'exposed-token:aws',
  'https://a.test/search?q=token&bypass=1&key=name',
  'https://a.test/@ann',
  'if (token === expected && password==other) return;',
  'token = readToken(request)',
  'login(user=user, password=password)',
  'session=getSession()',
  '  password: string;',
  `query = "SELECT * FROM users WHERE password='" + password + "'";`,
  `"… WHERE password = '{}'".format(typed)`,
  'std::token::parse(text)',
  'passwordParam=secret_word',
])('leaves %j alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('masks a secret where it stands bare in a text that belongs with it', () => {
  const mask = secretMasker(['Cookie: sid=k3y9f8e7d6'], ['letmein']);
  expect(mask('k3y9f8e7d6 and letmein')).toBe(`${MASK} and ${MASK}`);
});

test('does not follow a cookie that holds a word, a host or a path', () => {
  const mask = secretMasker(['Cookie: a=products; b=shop1.example.com; c=/orders/2030; d=10.0.0.12']);
  const text = 'https://shop1.example.com/products/orders/2030 on 10.0.0.12';
  expect(mask(text)).toBe(text);
});

test('masking twice changes nothing more', () => {
  const lines = fc.array(fc.constantFrom(...MARKED.map(unmarked), 'Some words.'), { maxLength: 5 });
  fc.assert(
    fc.property(lines, (parts) => {
      const once = maskSecrets(parts.join('\n'));
      expect(maskSecrets(once)).toBe(once);
    }),
    { seed: 1, numRuns: 500 },
  );
});

// A quadratic search would not get through any of these within the test's time limit.
test.each([
  ...[
    'token:',
    'token: ',
    'token=',
    'token="',
    '\\',
    'password',
    'Cookie: a=',
    "'cookie: ",
    '"token: a b c ',
  ],
  ...[
    '://',
    '://a:',
    'eyJ',
    'eyJaaaaaa-',
    'name=token ',
    'value="',
    '<token>',
    'curl -u ',
    'Bearer ',
    ' ',
    ',',
  ],
])('gets through half a megabyte of %j', (piece) => {
  const text = piece.repeat(500_000 / piece.length);
  for (const lead of ['', 'Cookie: a=1;', 'Set-Cookie: a=1; Path=', 'token="']) {
    expect(() => maskSecrets(lead + text)).not.toThrow();
  }
});
