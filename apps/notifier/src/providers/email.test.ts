import { expect, test } from '@jest/globals';
import { connectTo } from './email.js';

// A transport connects only when it is given a message.
test.each([
  ['smtp://user:secret@mail.example:587', true],
  ['smtp://10.0.0.25', true],
  ['smtp://10.0.0.25?requireTLS=false', false],
  ['smtp://127.0.0.1:25', false],
  ['smtp://localhost?requireTLS=true', true],
])('%s requires TLS: %s', (url, requireTLS) => {
  expect(connectTo(url, undefined).options).toMatchObject({ requireTLS });
});
