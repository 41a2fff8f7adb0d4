import { findChromium } from '@sortie/local-servers';
import { ARRANGEMENTS } from './arrangements.js';
import { generate } from './generate.js';
import { exchange, faultsOfReply } from './replies.js';
import { spoil } from './spoil.js';
import { aScannerFile, SUGGESTIONS } from './suggestions.js';
import { garble, toWire } from './wire.js';

/** What may happen to a valid request. A restricted one is sent under a licence that allows little. */
const FATES = ['valid', 'valid', ...Array(6).fill('spoiled'), 'garbled', 'restricted'];
const MAX_TRIES_FOR_A_SUCCESS = 100;
const EXCERPT_LENGTH = 1000;
const HAS_BROWSER = Boolean(findChromium());

/** Sends random requests, and notes each reply that is a failure or departs from the document. */
export class Fuzzer {
  /** The first example of each fault. */
  faults = new Map();
  sent = 0;

  constructor(document, dice, world) {
    Object.assign(this, { document, dice, world });
  }

  /** Sends valid requests until one succeeds, and then `count` more, most of them with one thing wrong. */
  async exercise(operation, count) {
    const { dice, world } = this;
    await this.#reachHandler(operation);

    for (let left = count; left > 0; left--) {
      const request = await this.#aValidRequest(operation);
      const fate = dice.pick(FATES);
      if (fate === 'spoiled') spoil(dice, request, operation.requestSchema);
      const wire = this.#toWire(operation, request);
      const send = () => this.#send(operation, fate === 'garbled' ? garble(dice, wire) : wire);
      // Only a key's requests, since a runner's claim would then wait for a scan in vain.
      const takesKey = operation.security.some(({ apiKey }) => apiKey);
      await (fate === 'restricted' && takesKey ? world.whileRestricted(dice, send) : send());
    }
  }

  /** An operation that only ever refused would pass with its handler untried. */
  async #reachHandler(operation) {
    let reply;
    for (let tries = 0; tries < MAX_TRIES_FOR_A_SUCCESS; tries++) {
      reply = await this.#send(operation, this.#toWire(operation, await this.#aValidRequest(operation)));
      const isRetired = reply.status === 410 && operation.deprecated;
      if (reply.status < 300 || isRetired || lacksBrowser(reply)) return;
    }
    this.faults.set(operation.operationId, {
      faults: ['It never succeeded. Give it what it needs in arrangements.ts'],
      reply: excerpt(reply.text),
    });
  }

  async #aValidRequest(operation) {
    const { dice, world } = this;
    const suggest = (name, { format }) => {
      if (format === 'uuid') return world.idFor(dice, operation, name);
      if (format === 'binary') return aScannerFile(dice, () => generate(dice, { minLength: 1 }, suggest));
      return dice.chance(0.9) ? SUGGESTIONS[name]?.(dice) : undefined;
    };
    const request = generate(dice, operation.requestSchema, suggest);
    await ARRANGEMENTS[operation.operationId]?.(request, world, dice);
    return request;
  }

  #toWire(operation, request) {
    const { dice, world } = this;
    world.receivers.confine(request.body);
    const wire = toWire(operation, request);
    const [requirement] = dice.shuffle(operation.security);
    Object.assign(wire.headers, request.credentials ?? world.credentialsFor(requirement));
    return wire;
  }

  async #send(operation, wire) {
    const reply = await exchange(this.world.platform.origin, wire);
    this.sent++;

    const faults = faultsOfReply(this.document, operation, reply);
    if (reply.status >= 500 && !lacksBrowser(reply)) faults.unshift('The request failed');
    const kind = `${operation.operationId} ${reply.status}`;
    if (faults.length > 0 && !this.faults.has(kind)) {
      const [url, body, text] = [wire.url, wire.body ?? '', reply.text].map(excerpt);
      this.faults.set(kind, { faults: faults.slice(0, 5), url, body, reply: text });
    }

    if (reply.status === 201) this.world.remember(JSON.parse(reply.text));
    return reply;
  }
}

/** The suite also runs where there is no browser. */
const lacksBrowser = ({ text }) => !HAS_BROWSER && text.includes('"code":"pdf_unavailable"');

/** Long runs are folded, since what follows them may matter. */
const excerpt = (text) =>
  String(text)
    .replace(/[^\s",:]{200,}/g, (run) => `${run.slice(0, 20)}…(${run.length})`)
    .slice(0, EXCERPT_LENGTH);
