import { maskSecrets } from '@sortie/domain';
import type { Properties } from './properties.js';

const SECRET_SCANNERS = /gitleaks|trufflehog|secret|ggshield/i;
/** Semgrep's `secrets` rules, Bandit's B105 to B107, and any that is named for a hard-coded credential. */
const SECRET_RULES =
  /(?:^|\.)secrets\.|^[BS]10[5-7]$|hard.?coded.{0,20}(?:pass|secret|token|key|credential)/i;
/** Hard-coded passwords, keys and credentials. */
const SECRET_CWES = /(?<!\d)0*(?:259|321|798)(?!\d)/;

/** One that is followed by `]` or `:` is a key. */
const STRING_LITERAL = /(?<!\w)(["'`])(.{0,500}?)\1( ?[\]:])?/g;
/** Such as `text` and `password`, which any message may use. */
const SHORT_WORD = /^[a-z]{1,8}$/;
const MAX_SEARCHED_LENGTH = 20_000;

/** Whether the result's snippet holds the secret that it reports. */
export const reportsSecret = (
  tool: string,
  ruleId: string,
  ...described: Pick<Properties, 'isAboutSecret' | 'cwes'>[]
): boolean =>
  SECRET_SCANNERS.test(tool) ||
  SECRET_RULES.test(ruleId) ||
  described.some(({ isAboutSecret, cwes }) => isAboutSecret || cwes.some((cwe) => SECRET_CWES.test(cwe)));

/** Such a result's message may quote the secret, or repeat one of the snippet's strings. */
export function withoutQuotedSecrets(message: string, snippet = ''): string {
  const repeatable = literalsIn(snippet).filter((literal) => !SHORT_WORD.test(literal));
  return maskSecrets(message, { known: [snippet, ...literalsIn(message), ...repeatable] });
}

const literalsIn = (text: string): string[] =>
  [...text.slice(0, MAX_SEARCHED_LENGTH).matchAll(STRING_LITERAL)].flatMap(([, , value = '', keyEnd]) =>
    keyEnd ? [] : value,
  );
