import { createHmac } from 'node:crypto';
import { jest } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { Endpoint } from './https-service.js';

/** A webhook's receiver, which checks both signatures as the docs tell it to. */
export class Receiver extends Endpoint {
  events = [];

  constructor(clock, secret) {
    super(clock);
    this.secret = secret;
  }

  answer({ headers, raw }, body) {
    const { secret } = this;
    const verifier = secret.startsWith('whsec_')
      ? new Webhook(secret)
      : new Webhook(new TextEncoder().encode(secret), { format: 'raw' });

    // The library checks the timestamp against the time, which tests move.
    const time = this.clock.now().getTime();
    const now = jest.spyOn(Date, 'now').mockReturnValue(time);
    try {
      verifier.verify(raw, headers);
    } catch (error) {
      return this.refuse(error.message, [401]);
    } finally {
      now.mockRestore();
    }

    if (headers['x-signature-256'] !== `sha256=${createHmac('sha256', secret).update(raw).digest('hex')}`)
      return this.refuse('Wrong X-Signature-256', [401]);
    if (body?.id !== headers['webhook-id'] || Buffer.byteLength(raw) > 20_000) return this.refuse(raw, [400]);
    this.events.push(body);
    return [204];
  }
}
