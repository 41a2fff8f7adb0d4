import { expect, test } from '@jest/globals';
import { signed } from './webhook.js';

test("signs the Standard Webhooks specification's example as it does", () => {
  const [id, secret] = ['msg_p5jXN8AQM9LWM0D4loKWxJek', 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw'];
  expect(signed(id, new Date(1_614_265_330_999), '{"test": 2432232314}', secret)).toMatchObject({
    'webhook-timestamp': '1614265330',
    'webhook-signature': 'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
  });
});

test("signs GitHub's example as it does", () => {
  expect(signed('id', new Date(), 'Hello, World!', "It's a Secret to Everybody")['x-signature-256']).toBe(
    'sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17',
  );
});

test('without a secret there is an id and a time, and no signature', () => {
  expect(signed('id', new Date(0), '{}', undefined)).toEqual({
    'webhook-id': 'id',
    'webhook-timestamp': '0',
  });
});
