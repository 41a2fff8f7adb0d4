import { createHmac } from 'node:crypto';
import { MASKED_SECRET_ANCHOR, SECRET_ANCHOR } from '@sortie/domain';
import type { Draft } from './draft.js';

/** That of a leaked secret to which its tool gives none. */
export const SECRET_SEVERITY = 'high';

/** What tools put in a secret's place. Gitleaks can also leave its beginning, and three dots. */
const TOOL_MASK = /\*{3,}|\bREDACTED\b|\[redacted\]|(?<=\w)\.{3}(?!\.|\w)/g;

/**
 * The parts of a draft that make it a leaked secret's finding. `secret` is its value, or the code that holds it where the
 * tool does not say which part that is. `context` is the text round it, which is all there is of one that the tool masked.
 */
export function secretFinding({ secret, context }: { secret?: string; context?: string }) {
  const isMasked = secret === undefined || secret.search(TOOL_MASK) !== -1;
  // The length of a mask is a setting of the tool's, and no part of the text.
  const text = isMasked ? (context ?? secret ?? '').replace(TOOL_MASK, ' ') : secret;
  return {
    anchor: undefined,
    order: {},
    isAboutSecret: true,
    leak: { text: text.replace(/\s+/g, ' ').trim(), isMasked },
    secrets: secret === undefined ? [] : [secret],
  } satisfies Partial<Draft>;
}

/** The hash is keyed, since a short secret could be guessed from a plain one. Without a key, only their order is left. */
export function withSecretAnchor({ leak, ...draft }: Draft, key: Uint8Array | undefined): Draft {
  if (!leak || !key) return draft;
  const hash = leak.text && createHmac('sha256', key).update(leak.text).digest('hex').slice(0, 32);
  return leak.isMasked
    ? { ...draft, anchor: MASKED_SECRET_ANCHOR + hash }
    : { ...draft, anchor: SECRET_ANCHOR + hash, order: undefined };
}
