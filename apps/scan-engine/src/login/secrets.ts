import { KnownSecrets } from '@sortie/domain';
import type { EngineEvent, Reply } from '@sortie/engine-kit';

/** Masking a password such as `password` in a reply would hide `type="password"` from the checks. */
const ORDINARY_WORD = /^[a-z]{1,10}$/i;

/** Keeps the login's secrets out of what the scan reads, before anything is cut, and out of what it writes. */
export class Secrets {
  readonly #inReplies: KnownSecrets;
  readonly #inOutput: KnownSecrets;

  constructor(values: readonly string[], origin: string) {
    this.#inReplies = new KnownSecrets([], origin);
    this.#inOutput = new KnownSecrets([], origin);
    for (const value of values) this.add(value);
  }

  add(value: string): void {
    this.#inOutput.add(value);
    if (!ORDINARY_WORD.test(value)) this.#inReplies.add(value);
  }

  readonly mask = (text: string): string => this.#inOutput.mask(text);

  maskReply(reply: Reply): Reply {
    if (this.#inReplies.size === 0) return reply;
    const text = reply.body.toString();
    const masked = this.#inReplies.mask(text);
    return {
      ...reply,
      headers: new Headers(
        Array.from(reply.headers, ([name, value]) => [name, this.#maskHeader(name, value)]),
      ),
      body: masked === text ? reply.body : Buffer.from(masked),
    };
  }

  /** Only the fields that hold the target's text: a rule's id must survive a password that is part of it. */
  maskEvent(event: EngineEvent): EngineEvent {
    const { mask } = this;
    switch (event.type) {
      case 'message':
        return { ...event, content: mask(event.content) };
      case 'warning':
        return { ...event, message: mask(event.message) };
      case 'coverage':
        return { ...event, urls: event.urls.map(mask), parameters: event.parameters?.map(mask) };
      case 'finding': {
        const { title, affectedUrl, parameter, evidence, reproduction } = event.finding;
        const masked = {
          title: mask(title),
          affectedUrl: mask(affectedUrl),
          parameter: parameter && mask(parameter),
          evidence: evidence && mask(evidence),
          reproduction: reproduction?.map(mask),
        };
        return { ...event, finding: { ...event.finding, ...masked } };
      }
      case 'progress':
      case 'secret':
        return event;
    }
  }

  /** A cookie keeps its name, without which it would seem not to be set. */
  #maskHeader(name: string, value: string): string {
    const from = name === 'set-cookie' ? value.indexOf('=') + 1 : 0;
    return value.slice(0, from) + this.#inReplies.mask(value.slice(from));
  }
}
