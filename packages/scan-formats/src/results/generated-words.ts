import { type Mask, MASK } from '@sortie/domain';
import type { Draft } from './draft.js';

/** A link's target and a commit's id are matched only to be passed over. */
const WORD = /(\]\([^\s)]{1,500}\)|\bcommit:? [\da-f]{7,64}\b)|[\w+-]+/gi;
const LONG_PIECE = /[a-z\d]{8,}/gi;
/** The parts of `s3AccessKey` are `s`, `3`, `Access` and `Key`. */
const PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const SYLLABLE = /^(?=.*[aeiouy])[a-z]{3,}$/i;

const MIN_PARTS = 4;
const MEAN_PART_OF_A_NAME = 3;
const SYLLABLES_OF_A_NAME = 0.6;

/** A name has few parts, or long ones, or mostly such as can be spoken. `looksRandom` would take `base64` for a secret. */
function looksGenerated(piece: string): boolean {
  const parts = piece.match(PART) ?? [];
  if (parts.length < MIN_PARTS || piece.length / parts.length >= MEAN_PART_OF_A_NAME) return false;
  return parts.filter((part) => SYLLABLE.test(part)).join('').length / piece.length < SYLLABLES_OF_A_NAME;
}

/** For a secret's finding, whose message or line may hold that secret, or another, with nothing to mark it. */
export function generatedWordMasker({ ruleId, url, locations = [] }: Draft): Mask {
  const ownNames = new Set([ruleId, url, ...locations].join(' ').match(LONG_PIECE));
  const isSecret = (word: string) =>
    word.match(LONG_PIECE)?.some((piece) => !ownNames.has(piece) && looksGenerated(piece));
  return (text) =>
    text.replace(WORD, (word, passedOver?: string) => (!passedOver && isSecret(word) ? MASK : word));
}
