import { setTimeout as delay } from 'node:timers/promises';
import { ConnectionError, createClient } from '@sortie/sdk';
import { TIMEOUT_SECONDS } from './installation.js';

const RETRY_MS = 400;

/** Calls the API as a careful client would: it takes the gateways in turn, and repeats whatever got no answer. */
export class PersistentClient {
  replies = { answered: 0, unavailable: 0, cutOff: 0 };
  /** Any other failure. Each is a broken promise. */
  surprises = [];
  #turn = 0;

  constructor(gateways, apiKey) {
    Object.assign(this, { gateways, apiKey });
  }

  async call(request, credentials = { apiKey: this.apiKey }) {
    const deadline = performance.now() + TIMEOUT_SECONDS * 1000;
    for (;;) {
      const baseUrl = this.gateways[this.#turn++ % this.gateways.length];
      try {
        const reply = await request(createClient({ baseUrl, maxRetries: 0, ...credentials }));
        this.replies.answered++;
        return reply;
      } catch (error) {
        if (error instanceof ConnectionError) this.replies.cutOff++;
        else if (error.status === 503) this.replies.unavailable++;
        else if (error.status >= 500)
          this.surprises.push(`${error.status} for the request ${error.requestId}`);
        else throw error;
        if (performance.now() > deadline) throw error;
        await delay(RETRY_MS);
      }
    }
  }
}
