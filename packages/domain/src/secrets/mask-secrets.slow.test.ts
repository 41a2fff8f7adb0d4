import { expect, test } from '@jest/globals';
import { maskSecrets } from './mask-secrets.js';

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
  ...['token = ', 'token = a ', 'A_KEY=', 'SECRET', 'cookie a=', 'a=', 'a=b; ', `f('token',`, 'x-', 'a:b@'],
  ...[
    'value=',
    'url=',
    '_KEY=',
    'a\n',
    ' value=',
    '<token><![CDATA[',
    '<token ',
    '%25',
    '&amp;',
    '/(S(',
    'hooks.slack.com/services/',
  ],
  ...[
    '\t',
    '\n',
    'a',
    'a.',
    'aB',
    'pass',
    'pwd_',
    'key_prod',
    'tokenX:a1',
    'token :a ',
    'token:=',
    'token=>',
  ],
  ...[
    'mysql -p',
    'mysql ',
    'mysql -p$ ',
    'key: a',
    'key: aA1',
    ` token=b'`,
    'token=<<A\n',
    'token=<<',
    'token=[redacted]\n',
    'token=[redacted]\na\n',
  ],
  ...['token: a = ', 'token:a|', '- token: a\n', 'token: a\n b\n', 'name: token value: a ', 'name="token" '],
  ...[
    'variable "token" {',
    'ENV token a\n',
    'ENV ',
    '--token ',
    '--',
    '#define token "',
    '<name>token</name>',
  ],
  ...[
    'token',
    'name=token',
    '<token',
    'ENV token',
    '"token"',
    'token: a',
    'value="a"',
    'variable "token" {',
  ].map((word) => word + ' '.repeat(50_000)),
])('gets through a quarter of a megabyte of %j', (piece) => {
  const text = piece.repeat(250_000 / piece.length);
  for (const lead of ['', 'Cookie: a=1;', 'Set-Cookie: a=1; Path=', 'token="']) {
    expect(() => maskSecrets(lead + text)).not.toThrow();
  }
  expect(() => maskSecrets(`token${text}= "a"`)).not.toThrow();
});
