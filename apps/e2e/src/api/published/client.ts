import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { ENDPOINTS } from './endpoints.js';
import { departures, neverMet } from './shape.js';

const called = new Set();

/** What an outside developer would write from the published reference: `fetch`, a base address and a key. */
export class PublishedClient {
  constructor({ platform, apiKey }) {
    Object.assign(this, { baseUrl: `${platform.origin}/api/v1`, apiKey });
  }

  /** `input` fills the path first. What is left of it is the query of a GET, or else the body. */
  send(endpoint, input = {}) {
    const [method, pattern] = endpoint.split(' ');
    const path = pattern.replace(/:(\w+)/g, (_, name) => input[name]);
    const rest = Object.entries(input).filter(([name]) => !pattern.includes(`:${name}`));
    const query = method === 'GET' && rest.length > 0 ? `?${new URLSearchParams(rest)}` : '';
    return fetch(this.baseUrl + path + query, {
      method,
      headers: { ...(this.apiKey && { 'X-API-Key': this.apiKey }), 'Content-Type': 'application/json' },
      body: method === 'GET' || rest.length === 0 ? undefined : JSON.stringify(Object.fromEntries(rest)),
    });
  }

  /** The response, once its status and headers are found to be as published. What is being generated is polled. */
  async open(endpoint, input) {
    const { statuses, type = 'application/json' } = ENDPOINTS[endpoint];
    const isPending = ({ status }) => status === 202 && !statuses.includes(202);
    const response = await untilNot(isPending, () => this.send(endpoint, input));

    if (!statuses.includes(response.status))
      throw new Error(`${endpoint} answered ${response.status}: ${await response.text()}`);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': expect.stringContaining(type),
      'x-ratelimit-limit': expect.stringMatching(/^\d+$/),
      'x-ratelimit-remaining': expect.stringMatching(/^\d+$/),
      'x-ratelimit-reset': expect.stringMatching(/^\d{10}$/),
    });
    called.add(endpoint);
    return response;
  }

  /** The body, once it is found to be as published too. */
  async call(endpoint, input) {
    const body = await (await this.open(endpoint, input)).json();
    expect(departures(body, ENDPOINTS[endpoint].shape, endpoint)).toEqual([]);
    return body;
  }

  /** The status of an error. */
  async refusal(endpoint, input) {
    const response = await this.send(endpoint, input);
    expect(await response.json()).toMatchObject({ error: expect.stringMatching(/\S/) });
    return response.status;
  }

  /** Fetches a path that a reply gave, until it is ready. */
  download(path) {
    return untilNot(
      ({ status }) => status === 202,
      () => this.send(`GET ${path}`),
    );
  }
}

const untilNot = (isPending, send) =>
  eventually(async () => {
    const response = await send();
    if (isPending(response)) throw new Error(await response.text());
    return response;
  });

/** The endpoints that no client has called, and the values that none has been given. */
export const leftUnwalked = () =>
  Object.entries(ENDPOINTS).flatMap(([endpoint, { shape }]) =>
    called.has(endpoint) ? neverMet(shape, endpoint) : [endpoint],
  );
