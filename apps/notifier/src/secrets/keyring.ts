import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const OPTIONS = { authTagLength: 16 };

const derive = (secret: string, purpose: string, bytes: number) =>
  Buffer.from(hkdfSync('sha256', secret, '', `sortie/integrations/${purpose}`, bytes));

/** Tells one key from another, and reveals nothing of it. */
export const keyIdOf = (secret: string): string => derive(secret, 'id', 8).toString('hex');

/** How many integrations each key has sealed. A backup asks this of the notifier's database. */
export const SEALED_COUNTS_SQL = `
  SELECT split_part(sealed, '.', 1) AS "keyId", count(*)::int AS integrations
  FROM integrations WHERE sealed IS NOT NULL GROUP BY 1 ORDER BY 1`;

const keyOf = (secret: string) => ({ id: keyIdOf(secret), bytes: derive(secret, 'key', 32) });

/** Seals text as `keyId.nonce.ciphertext.tag`. It opens only for the same owner, so a row's cannot be moved to another. */
export class Keyring {
  readonly #current;
  readonly #keys;

  constructor(secret: string, oldSecrets: readonly string[]) {
    this.#current = keyOf(secret);
    this.#keys = [this.#current, ...oldSecrets.map(keyOf)];
  }

  /** How everything that the current key sealed begins. */
  get currentPrefix(): string {
    return `${this.#current.id}.`;
  }

  seal(text: string, owner: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#current.bytes, nonce, OPTIONS).setAAD(Buffer.from(owner));
    const parts = [nonce, Buffer.concat([cipher.update(text), cipher.final()]), cipher.getAuthTag()];
    return this.currentPrefix + parts.map((part) => part.toString('base64url')).join('.');
  }

  /** The same text under the current key, if it can be opened. */
  reseal(sealed: string, owner: string): string | undefined {
    const text = this.open(sealed, owner);
    return text && this.seal(text, owner);
  }

  /** Undefined if its key is not here, or it has been changed. */
  open(sealed: string, owner: string): string | undefined {
    const [keyId, ...parts] = sealed.split('.');
    const key = this.#keys.find(({ id }) => id === keyId);
    const [nonce, ciphertext, tag] = parts.map((part) => Buffer.from(part, 'base64url'));
    if (!key || !nonce || !ciphertext || !tag) return undefined;

    try {
      const decipher = createDecipheriv(CIPHER, key.bytes, nonce, OPTIONS);
      decipher.setAAD(Buffer.from(owner)).setAuthTag(tag);
      return Buffer.concat([decipher.update(ciphertext), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }
}
