import { createHmac } from 'node:crypto';
import { MASKED_SECRET_ANCHOR, SECRET_ANCHOR } from '@sortie/domain';
import { anchorOfText, fitAnchor } from './anchors.js';
import type { Draft } from './draft.js';
import { generatedWordMasker } from './generated-words.js';

/** That of a leaked secret to which its tool gives none. */
export const SECRET_SEVERITY = 'high';

/** Leaves room in an anchor for its kind and its rank. */
const MAX_FINGERPRINT_LENGTH = 180;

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
    leak: { text: text.replace(/\s+/g, ' ').trim(), isMasked, lead: leadOf(secret, context) },
    secrets: secret === undefined ? [] : [secret],
  } satisfies Partial<Draft>;
}

/** For a secret of which the file has only the tool's fingerprint. Marked so, it is new when that changes. */
export const secretByFingerprint = ({ anchor = '' }: Draft) => ({
  anchor:
    MASKED_SECRET_ANCHOR +
    (anchor.length > MAX_FINGERPRINT_LENGTH ? anchorOfText(anchor) : fitAnchor(anchor)),
});

/** What stands before the secret on its line, such as a variable's name. */
function leadOf(secret: string | undefined, context = ''): string {
  const end = secret === undefined ? context.search(TOOL_MASK) : context.indexOf(secret);
  const before = context.slice(0, Math.max(end, 0));
  return before.slice(before.lastIndexOf('\n') + 1).trim();
}

/**
 * The hash is keyed, since a short secret could be guessed from a plain one. With no key, as in a wrapped scanner, nothing
 * may depend on the secret, or on the lines round it, which may hold others. It then goes as one that its tool masked.
 */
export function withSecretAnchor({ leak, ...draft }: Draft, key: Uint8Array | undefined): Draft {
  if (!leak) return draft;
  if (!key) {
    const lead = leak.lead && anchorOfText(generatedWordMasker(draft)(withoutLiterals(leak.lead)));
    return { ...draft, anchor: MASKED_SECRET_ANCHOR + lead };
  }
  const hash = leak.text && createHmac('sha256', key).update(leak.text).digest('hex').slice(0, 32);
  return leak.isMasked
    ? { ...draft, anchor: MASKED_SECRET_ANCHOR + hash }
    : { ...draft, anchor: SECRET_ANCHOR + hash, order: undefined };
}

/** A string may be another secret, unless it is a key. */
const withoutLiterals = (text: string): string =>
  text.replace(/(["'`])[^"'`]*\1( ?[\]:=])?/g, (literal, _, keyEnd?: string) => (keyEnd ? literal : '""'));
