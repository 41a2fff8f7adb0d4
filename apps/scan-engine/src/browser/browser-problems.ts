import { someOf } from '@sortie/domain';

/** Bounds the memory that a site can take. */
const MAX_NAMED = 100;

/** What kept the browser of one pass from seeing all of the app. */
export class BrowserProblems {
  /** Why there is no browser, as a sentence. */
  whyMissing: string | undefined;
  /** Each with whether a page needed it. */
  readonly #blockedHosts = new Map<string, boolean>();
  readonly #lostPaths = new Set<string>();

  get warnings() {
    const hosts = [...this.#blockedHosts].sort(
      ([one, isNeeded], [other, isOtherNeeded]) =>
        Number(isOtherNeeded) - Number(isNeeded) || one.localeCompare(other),
    );
    return {
      no_browser:
        this.whyMissing &&
        `The app has scripts, which were not run, so the scan missed whatever only they show. ${this.whyMissing}`,
      external_hosts_blocked:
        hosts.length > 0 &&
        `The browser was kept from ${someOf(hosts.map(([host]) => host))}. Pages that need a script or data from there were not fully seen. Add the hosts that the app needs to the target's externalHosts.`,
      browser_pages_lost:
        this.#lostPaths.size > 0 &&
        `The browser gave up ${someOf([...this.#lostPaths])}, which hung, crashed or kept opening dialogs.`,
    };
  }

  addBlockedHost(host: string, isNeeded: boolean): void {
    if (this.#blockedHosts.size < MAX_NAMED)
      this.#blockedHosts.set(host, isNeeded || this.#blockedHosts.get(host) === true);
  }

  addLostPage({ pathname }: URL): void {
    if (this.#lostPaths.size < MAX_NAMED) this.#lostPaths.add(pathname);
  }
}
