import { routeOf, someOf } from '@sortie/domain';
import { isScript, type Page } from '../http/page.js';
import { isDenied, isServed, isSignInWall } from '../replies/answers.js';

// Nearly every site has an account page or two, which is not worth a warning.
const MIN_ROUTES = 2;
const MIN_SHARE = 0.25;

/** How much of the app lay behind a login. It counts routes, so that a list of orders weighs as one page. */
export class Logins {
  readonly #operations = new Set<string>();
  readonly #served = new Set<string>();
  readonly #barred = new Set<string>();

  constructor(private readonly login: string | undefined) {}

  /** The user asked for each of these by name, so even one that is barred is worth a warning. */
  expectOperations(urls: readonly URL[]): void {
    for (const url of urls) this.#operations.add(routeOf(url));
  }

  add(page: Page): void {
    if (isDenied(page) || isSignInWall(page)) this.#barred.add(routeOf(page.url));
    else if (isServed(page) && !isScript(page)) this.#served.add(routeOf(page.url));
  }

  get warning(): string | undefined {
    const barred = [...this.#barred].filter((route) => !this.#served.has(route));
    const total = barred.length + this.#served.size;
    if (barred.length >= MIN_ROUTES && barred.length >= total * MIN_SHARE) {
      return this.#sentence(barred, `the ${total} routes reached`);
    }
    const operations = barred.filter((route) => this.#operations.has(route));
    return operations.length > 0
      ? this.#sentence(operations, "the OpenAPI document's GET operations")
      : undefined;
  }

  #sentence(routes: string[], whole: string): string {
    const advice = this.login
      ? `The login "${this.login}" does not open them, so what lies behind was not tested.`
      : "What lies behind was not tested. To scan it, put a login for this target in the runner's SVC_RUNNER_AUTH_FILE.";
    return `${routes.length} of ${whole} asked for a login or denied access: ${someOf(routes)}. ${advice}`;
  }
}
