import { expect, test } from '@jest/globals';
import { toFieldValues } from './provider-fields.js';

const fields = (types) => Object.entries(types).map(([name, type]) => ({ name, type }));
const provider = {
  id: 'any',
  credentialFields: fields({ webhookUrl: 'string', recipients: 'string[]' }),
  configFields: fields({ headers: 'object', digestMode: 'boolean', channel: 'string' }),
};

test('sorts fields into credentials and config, in their types, however their names are spelt', () => {
  const flags = {
    set: [
      'webhook-url=https://a.example/?b=c',
      'recipients=a@x, b@x',
      'recipients=c@x',
      'DIGEST_MODE=Yes',
      'headers.X-A.b=1',
    ],
    setEnv: ['headers.Authorization=TOKEN'],
    unset: ['channel'],
  };
  expect(toFieldValues(provider, flags, { TOKEN: 'Bearer t' })).toEqual({
    credentials: { webhookUrl: 'https://a.example/?b=c', recipients: ['a@x', 'b@x', 'c@x'] },
    config: { digestMode: true, headers: { 'X-A.b': '1', Authorization: 'Bearer t' }, channel: null },
  });
  expect(toFieldValues(provider, {}, {})).toEqual({});
});

test.each([
  [{ set: ['https://a.example/s3cret'] }, 'field=value'],
  [{ set: ['https://a.example/s3cret?a=b'] }, 'It has: webhookUrl, recipients'],
  [{ setEnv: ['webhookUrl=s3cret'] }, 'empty or unset'],
  [{ set: ['digestMode=s3cret'] }, 'true or false'],
  [{ set: ['headers=s3cret'] }, 'headers.NAME=VALUE'],
  [{ unset: ['headers.X-A'] }, 'whole field'],
])('refuses %j without quoting it', (flags, words) => {
  const read = () => toFieldValues(provider, flags, {});
  expect(read).toThrow(words);
  expect(read).not.toThrow('s3cret');
});
