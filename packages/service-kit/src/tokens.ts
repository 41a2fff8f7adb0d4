import { hash, randomBytes } from 'node:crypto';

export { v7 as newId } from 'uuid';

export const TOKEN_PREFIXES = { apiKey: 'svck_', runner: 'svcr_', enrollment: 'svce_' } as const;

export const sha256 = (text: string): string => hash('sha256', text);

export const newSecret = (): string => randomBytes(32).toString('hex');

/** Only the hash is stored. A fast hash is enough, since 256 random bits cannot be guessed. */
export function newToken(kind: keyof typeof TOKEN_PREFIXES) {
  const token = TOKEN_PREFIXES[kind] + newSecret();
  return { token, tokenHash: sha256(token), tokenPrefix: token.slice(0, 12) };
}
