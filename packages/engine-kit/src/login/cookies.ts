/** The cookies of one sign-in. They all go to one origin, so their domains and paths are ignored. */
export class Cookies {
  readonly #values = new Map<string, string>();

  constructor(header = '') {
    for (const pair of header.split(';')) this.#set(pair);
  }

  get header(): string {
    return [...this.#values].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** Each value without the quotes and escapes that it travels in. */
  get plainValues(): string[] {
    return [...this.#values.values()].map(plain);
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
