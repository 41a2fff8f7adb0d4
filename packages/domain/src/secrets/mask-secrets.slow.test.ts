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
])('gets through half a megabyte of %j', (piece) => {
  const text = piece.repeat(500_000 / piece.length);
  for (const lead of ['', 'Cookie: a=1;', 'Set-Cookie: a=1; Path=', 'token="']) {
    expect(() => maskSecrets(lead + text)).not.toThrow();
  }
});
