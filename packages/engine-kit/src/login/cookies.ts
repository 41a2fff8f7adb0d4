import type { Credentials } from '@sortie/contracts';
import { looksRandom } from '@sortie/domain';
import { isSecretCookie } from './session-cookies.js';

/** The cookies of one sign-in. They all go to one origin, so their domains and paths are ignored. */
export class Cookies {
  readonly #values = new Map<string, string>();

  constructor(header = '') {
    for (const pair of header.split(';')) this.#set(pair);
  }

  get header(): string {
    return [...this.#values].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** The values that may hold the session, without the quotes and escapes that they travel in. */
  get secrets(): string[] {
    const pairs = [...this.#values].map(([name, value]) => [name, plain(value)] as const);
    const likely = pairs.filter(([name, value]) => isSecretCookie(name, value));
    return (likely.length > 0 ? likely : pairs.filter(([, value]) => looksRandom(value))).map(
      ([, value]) => value,
    );
  }

  plainValueOf(name: string): string | undefined {
    const value = this.#values.get(name);
    return value && plain(value);
  }

  takeFrom(headers: Headers): void {
    for (const line of headers.getSetCookie()) {
      const [pair = '', ...attributes] = line.split(';');
      const name = this.#set(pair);
      if (hasExpired(attributes)) this.#values.delete(name);
    }
  }

  #set(pair: string): string {
    const at = pair.indexOf('=');
    const name = pair.slice(0, Math.max(at, 0)).trim();
    if (name) this.#values.set(name, pair.slice(at + 1).trim());
    return name;
  }
}

/** The new values that a reply gives to session cookies, as some apps do each time. They are secret too. */
export function reissuedSecrets(credentials: Credentials | undefined, headers: Headers): string[] {
  const sent = credentials?.headers.cookie;
  if (!sent) return [];
  const cookies = new Cookies(sent);
  const known = cookies.secrets;
  cookies.takeFrom(headers);
  return cookies.secrets.filter((value) => !known.includes(value));
}

function plain(value: string): string {
  const unquoted = value.replace(/^"(.*)"$/, '$1');
  try {
    return decodeURIComponent(unquoted);
  } catch {
    return unquoted;
  }
}

function hasExpired(attributes: string[]): boolean {
  const valueOf = (name: string) =>
    attributes.find((attribute) => attribute.trim().toLowerCase().startsWith(`${name}=`))?.split('=')[1];
  const maxAge = valueOf('max-age');
  return maxAge === undefined ? Date.parse(valueOf('expires') ?? '') <= Date.now() : Number(maxAge) <= 0;
}
