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

  /** For what a browser has read. */
  readonly maskRead = (text: string): string => this.#inReplies.mask(text);

  /** `ownSecrets` are those that only this reply can hold, and that are never sent. */
  maskReply(reply: Reply, ownSecrets: readonly string[] = []): Reply {
    if (this.#inReplies.size + ownSecrets.length === 0) return reply;
    const own = new KnownSecrets(ownSecrets);
    const mask = (text: string) => own.mask(this.#inReplies.mask(text));
    const text = reply.body.toString();
    const masked = mask(text);
    return {
      ...reply,
      headers: new Headers(
        Array.from(reply.headers, ([name, value]) => [name, maskHeader(name, value, mask)]),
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
      case 'route':
        return { ...event, url: mask(event.url), detail: event.detail && mask(event.detail) };
      case 'inconclusive':
        return { ...event, reason: mask(event.reason) };
      case 'app':
      case 'progress':
      case 'secret':
        return event;
    }
  }
}

/** A cookie keeps its name, without which it would seem not to be set. */
function maskHeader(name: string, value: string, mask: (text: string) => string): string {
  const from = name === 'set-cookie' ? value.indexOf('=') + 1 : 0;
  return value.slice(0, from) + mask(value.slice(from));
}
