import { Endpoint } from './https-service.js';

/** Events API v2, for every routing key. */
export class PagerDuty extends Endpoint {
  #accepted = [];

  eventsOf(routingKey) {
    return this.#accepted.filter(({ event }) => event.routing_key === routingKey).map(({ event }) => event);
  }

  /** The alerts that have been triggered and not resolved. */
  openAlertsOf(routingKey) {
    const open = new Map();
    for (const { event_action: action, dedup_key: key, payload } of this.eventsOf(routingKey)) {
      if (action === 'resolve') open.delete(key);
      else if (!open.has(key)) open.set(key, payload);
    }
    return [...open.values()];
  }

  answer({ raw }, event) {
    const invalid = (error) => [
      400,
      { status: 'invalid event', message: 'Event object is invalid', errors: [error] },
    ];
    const { routing_key: routingKey, event_action: action, dedup_key: key, payload, links = [] } = event;
    if (routingKey?.length !== 32)
      return invalid("Length of 'routing_key' is incorrect (should be 32 characters)");

    const isTrigger =
      action === 'trigger' &&
      /^[^]{1,1024}$/.test(payload?.summary ?? '') &&
      payload.source &&
      ['critical', 'error', 'warning', 'info'].includes(payload.severity) &&
      links.every(({ href }) => URL.canParse(href));
    if (
      !(isTrigger || (action === 'resolve' && key)) ||
      key?.length > 255 ||
      Buffer.byteLength(raw) > 512_000
    )
      return this.refuse(raw, invalid('It is malformed'));

    const at = this.clock.now().getTime();
    const lastMinute = this.#accepted.filter(
      (each) => each.event.routing_key === routingKey && each.at > at - 60_000,
    );
    if (lastMinute.length >= 120) return this.refuse('Too fast', [429]);
    this.#accepted.push({ at, event });
    return [202, { status: 'success', message: 'Event processed', dedup_key: key }];
  }
}
