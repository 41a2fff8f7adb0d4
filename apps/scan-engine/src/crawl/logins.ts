import { routeOf, someOf } from '@sortie/domain';
import { isScript, type Page } from '../http/page.js';
import { isDenied, isServed, isSignInWall } from '../judging/answers.js';

// Nearly every site has an account page or two, which is not worth a warning.
const MIN_ROUTES = 2;
const MIN_SHARE = 0.25;

/** How much of the app lay behind a login. It counts routes, so that a list of orders weighs as one page. */
export class Logins {
  readonly #operations = new Set<string>();
  readonly #served = new Set<string>();
  readonly #barred = new Set<string>();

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
      return sentence(barred, `the ${total} routes reached`);
    }
    const operations = barred.filter((route) => this.#operations.has(route));
    return operations.length > 0 ? sentence(operations, "the OpenAPI document's GET operations") : undefined;
  }
}

const sentence = (routes: string[], whole: string): string =>
  `${routes.length} of ${whole} asked for a login or denied access: ${someOf(routes)}. The scanner does not sign in, so what lies behind was not tested.`;
