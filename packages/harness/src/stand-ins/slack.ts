import { Endpoint } from './https-service.js';

const fits = (object, max, type = object?.type) =>
  ['plain_text', 'mrkdwn'].includes(type) &&
  object?.type === type &&
  object.text?.length >= 1 &&
  object.text.length <= max;
const allFit = (list, max) => list.length >= 1 && list.length <= 10 && list.every((each) => fits(each, max));

const BLOCKS = {
  header: ({ text }) => fits(text, 150, 'plain_text'),
  section: ({ text, fields }) =>
    (text || fields) && (!text || fits(text, 3000)) && (!fields || allFit(fields, 2000)),
  context: ({ elements = [] }) => allFit(elements, 3000),
};

/** An incoming webhook, with Slack's limits and Mattermost's on `text`. */
export class Slack extends Endpoint {
  messages = [];
  #lastAt = 0;

  answer({ method }, body) {
    const now = this.clock.now().getTime();
    if (now - this.#lastAt < 1000) return this.refuse('Too fast', [429, '', { 'retry-after': '1' }]);
    this.#lastAt = now;

    if (method !== 'POST' || !body) return this.refuse('Not JSON', [400, 'invalid_payload']);
    const { text, blocks = [] } = body;
    if (!text || text.length > 16_383) return this.refuse('Bad text', [400, 'no_text']);
    const areValid = blocks.every((block) => BLOCKS[block.type]?.(block));
    if (!areValid || blocks.length > 50 || JSON.stringify(blocks).length > 13_000)
      return this.refuse(JSON.stringify(blocks), [400, 'invalid_blocks']);

    this.messages.push(body);
    return [200, 'ok'];
  }
}
