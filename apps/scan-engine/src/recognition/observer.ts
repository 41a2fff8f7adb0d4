import { type Observation, observe, type Reading, type Site } from '@sortie/engine-kit';
import type { HttpClient } from '../http/client.js';
import type { Page } from '../http/page.js';
import { isDenialNotice, isOutageNotice, isSignInWall } from '../replies/answers.js';
import type { Scope } from '../scope.js';

export const observationOf = (page: Page): Observation =>
  observe(page.url, page, { obstacle: obstacleIn(page), redirectsTo: page.redirectsTo });

function obstacleIn(page: Page): Reading['obstacle'] {
  if (isSignInWall(page)) return 'login';
  // A 403 that says "Forbidden" says only what its status does.
  return page.status < 400 && (isDenialNotice(page) || isOutageNotice(page)) ? 'notice' : undefined;
}

/** The site as one pass finds it. What it requests by itself is compared, and never inspected. */
export class Observer implements Site {
  readonly root: URL;
  readonly allows: Site['allows'];
  readonly #replies = new Map<string, Promise<Observation | undefined>>();
  readonly #visited = new Map<string, Observation>();

  constructor(
    scope: Scope,
    private readonly client: HttpClient,
  ) {
    this.root = scope.root;
    this.allows = (url) => url.origin === scope.root.origin && scope.allows(url);
  }

  /** The pages that the pass has visited, in order. */
  get visited(): Observation[] {
    return [...this.#visited.values()];
  }

  visitOf(url: URL): Observation | undefined {
    return this.#visited.get(url.href);
  }

  async add(page: Page): Promise<void> {
    const seen = observationOf(page);
    this.#replies.set(page.url.href, Promise.resolve(seen));
    this.#visited.set(page.url.href, seen);
    await this.#forgetUnlessTrusted(page.url);
  }

  readonly look = (url: URL): Promise<Observation | undefined> => {
    const reply = this.#replies.get(url.href) ?? this.#fetch(url);
    this.#replies.set(url.href, reply);
    return reply;
  };

  async #fetch(url: URL): Promise<Observation | undefined> {
    const page = await this.client.get(url);
    await this.#forgetUnlessTrusted(url);
    return page && observationOf(page);
  }

  #forgetUnlessTrusted({ href }: URL): Promise<void> {
    const undo = () => [this.#replies, this.#visited].forEach((replies) => replies.delete(href));
    return this.client.onceTrusted({ undo });
  }
}
