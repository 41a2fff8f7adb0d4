import { KnownSecrets, looksRandom, MASK } from '@sortie/domain';

export type Redact = (text: string) => string;

/** For the runner's own tokens, which no target ever sees, and so never rewrites. */
export const redactorOf =
  (tokens: readonly string[]): Redact =>
  (text) =>
    tokens.reduce((redacted, token) => redacted.replaceAll(token.trim(), MASK), text);

/** Fields that the protocol or a finding's identity reads, and which a password such as `password` must not change. */
const NAMES = new Set(
  'type kind status outcome source severity scope code agent tool ruleId cweId cvssVector method parameter parameters login findingIds vulnerabilityIds component affectedVersions'.split(
    ' ',
  ),
);

/** Unlike an excerpt, such as `password=…`, which an engine may also use as an anchor. */
const IDENTIFIER = /^[\w-]+$/;

/** Everything that one job must keep out of its uploads, its spool and the log. */
export class JobSecrets {
  readonly #withoutTokens: Redact;
  readonly #all: KnownSecrets;
  readonly #random: KnownSecrets;

  constructor(tokens: readonly string[], targetOrigin: string | undefined) {
    this.#withoutTokens = redactorOf(tokens);
    this.#all = new KnownSecrets([], targetOrigin);
    this.#random = new KnownSecrets([], targetOrigin);
  }

  readonly add = (value: string): void => {
    this.#all.add(value);
    if (looksRandom(value)) this.#random.add(value);
  };

  readonly redact: Redact = (text) => this.#all.mask(this.#withoutTokens(text));

  redactField(name: string, text: string): string {
    const isName = NAMES.has(name) || (name === 'anchor' && this.#isNamingAnchor(text));
    return isName ? this.#random.mask(this.#withoutTokens(text)) : this.redact(text);
  }

  /** `db_password` is a name whatever the password, but an anchor that is the password itself is not. */
  #isNamingAnchor(anchor: string): boolean {
    return IDENTIFIER.test(anchor) && this.redact(anchor) !== MASK;
  }
}
