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
  'Cookie: sid=«k3y+9f8e7»\n\n/?s=«k3y%2B9f8e7»',

  'The cookie cart=«plain» lacks a flag, as do the cookies "a=«1»" and b=«2».',
  'These cookies were issued:\n- cart=«plain»\n- lang=«en»',
  'The cart=«plain» cookie is sent over HTTP.',
  'cart=«plain»; Path=/; HttpOnly',
  'The cookie cart="«k3y9f8e7d6»" has SameSite=None.',

  'password = «abc»',
  '[credential]\n\tusername = ann\n\tpassword = «correct horse battery»\n[core]',
  'It has db.password = «hunter2» in it.',
  'password= «hunter2»',
  'aws_secret_access_key\t=\t«abc/def+1»',
  `define('DB_PASSWORD','«abc»'); define( "NONCE_SALT", "«a'b»" ); define('DB_NAME', 'shop');`,
  `request.setRequestHeader('X-Api-Key', '«abc»');`,
  'APP_NAME=shop\nSTRIPE_KEY=«abc»\nexport MAIL_KEY="«a b»"\nMY_SECRETS_2=«abc»\nsecret_key_base=«abc»',
  'mail_key=«0123456789abcdef»',
  'AccountName=shop;AccountKey=«YWJj+/==»;EndpointSuffix=a.test',
  'SAMLResponse=«PHNhbWw%2B»&RelayState=1',
  'client_assertion_type=saml&client_assertion=«abc»',

  '<password><![CDATA[«a<b]c»]]></password>',
  '<wsse:Password Type="text">\n  «abc»\n</wsse:Password>',
  '<add key="Smtp.Password" value="«abc»"/><add key="Theme" value="dark"/>',
  `<add value="«a'b»" key="StripeKey" />`,
  '<input type=hidden name=csrf value=«abc»><input name=q value=shoes>',
  '<input value=«abc» type=password>',

  'data=%7B%22password%22%3A+%22«a%20b»%22%2C%22user%22%3A%22ann%22%7D',
  'next=%252Fa%253Ftoken%253D«abc»',
  'h=Authorization%3A+Bearer+«abc»',
  'to=https%3A%2F%2F«ann»%3A«pw»%40a.test',
  '{&quot;password&quot;:&quot;«abc»&quot;,&#34;token&#34;:&#x22;«abc»&#x22;}',
  '&lt;input name=&quot;csrf&quot; value=&quot;«abc»&quot;&gt;',
  JSON.stringify(JSON.stringify(JSON.stringify({ password: '«abc»', user: 'ann' }))),
  String.raw`{\u0022password\u0022:\u0022«abc»\u0022}`,
  String.raw`"<input name=\"csrf\" value=\"«abc»\">"`,

  'Authorization: Hawk «id="ann", ts="1", mac="abc="»',
  'It sent Authorization: Hawk «id="ann", mac="abc="» twice.',
  'Authorization: Acme-HMAC «user=ann, nonce=1, mac=abc»',
  'Authentication: Bearer «abc»',
  'Authentication: «k3y9f8e7d6»',
  'X-Shop-Admin-Key: «abc»',
  '{"X-Shop-Key":"«abc»"}',

  'https://hooks.slack.com/services/«T000/B000/madeup»',
  String.raw`"https:\/\/hooks.slack.com\/services\/«T000\/B000\/madeup»"`,
  'url = «ann:pw»@git.test/shop.git',
  'extraheader = AUTHORIZATION: basic «YWJj»',
  'https://a.test/(S(«madeup0session»))/cart.aspx',
  '/(X(1)S(«madeup0session»)F(«madeup-ticket»))/cart.aspx',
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
  'Authentication: None',
  'Authentication: Basic authentication is used over HTTP.',
  'Authorization: Bearer tokens are not checked.',
  'Set the cookie with SameSite=Strict, Path=/ and secure=true.',
  'The cookie is set at https://a.test/?page=2&sort=name.',
  'The cookie lacks a flag.\n\nTry it with debug=on.',
  '<p>We use cookies.</p><a class="button1" href=/more>',
  'Cookie: consent\nContent-Type: text/html; charset=utf-8',
  'const token = request.body.token;',
  'token = await readToken(request)',
  'this.password = password;',
  'WHERE password = ? AND token = :token',
  'GET /?token= HTTP/1.1',
  'sort_key=name',
  'secretary=ann',
  'X-Cache-Key: /products',
  'mailto:ann@a.test/',
  'npm:left-pad@1.3.0/index.js',
  'apply(F(argument))',
  '100% of &quot;tokens&quot; in C:\\new',
])('leaves %j alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('masks a secret where it stands bare in a text that belongs with it', () => {
  const mask = secretMasker(['Cookie: sid=k3y9f8e7d6'], { known: ['letmein'] });
  expect(mask('k3y9f8e7d6 and letmein')).toBe(`${MASK} and ${MASK}`);
});

test('does not follow a cookie that holds a word, a host or a path', () => {
  const mask = secretMasker(['Cookie: a=products; b=shop1.example.com; c=/orders/2030; d=10.0.0.12']);
  const text = 'https://shop1.example.com/products/orders/2030 on 10.0.0.12';
  expect(mask(text)).toBe(text);
});

test('takes any pair for a cookie in texts that are about cookies', () => {
  const mask = secretMasker([], { isAboutCookies: true });
  expect(mask('Seen: cart=plain, SameSite=Lax at /?page=2')).toBe(
    `Seen: cart=${MASK}, SameSite=Lax at /?page=2`,
  );
  const response = '  Content-Type: text/html; charset=utf-8\n\n<a class="more" href=/more>';
  expect(mask(response)).toBe(response);
});

test.each([
  `ZAP' OR '1'='1' --`,
  '../../../../etc/passwd',
  '0W45pz4p',
  'https://a.test/old?token=«qu3ry5ecret»',
  `«k3y9f8e7d6»' AND 1=1`,
  `«${JWT}»`,
])('masks only tokens in the payload %j', (marked) => {
  const payload = unmarked(marked);
  for (const sent of [
    JSON.stringify({ password: payload }),
    String(new URLSearchParams({ password: payload })),
  ]) {
    expect(secretMasker([sent], { payload })(payload)).toBe(marked.replace(/«[^»]*»/g, MASK));
  }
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
