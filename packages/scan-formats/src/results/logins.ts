import { MASK } from '@sortie/domain';
import type { Draft } from './draft.js';

/** A login that a scanner guessed. */
export interface Login {
  account: string | undefined;
  passwords: string[];
}

const MAX_PASSWORDS = 20;
const BEFORE_VALUE = /(?:=|: ?)["']?$|>$/;
const AFTER_VALUE = /^(?:$|[\s&"'<,;}\\])/;

/**
 * Masks a guessed password wherever it was sent as a value. Elsewhere it is masked only if it is not an ordinary word of
 * the finding, as `admin`, `tomcat` and `password` are: that would hide the account, and give the password away.
 */
export function withoutLoginPassword(draft: Draft, { account, passwords: given }: Login): Draft {
  const passwords = given.slice(0, MAX_PASSWORDS);
  if (passwords.length === 0) return draft;
  const spellings = passwords.flatMap((password) => [password, encodeURIComponent(password.toWellFormed())]);
  const mask = (text: string): string => spellings.reduce(withoutValue, text);
  const words = ['password', account, draft.title, draft.ruleId].join('\n').toLowerCase();

  return {
    ...draft,
    url: draft.url?.replace(/\?.*/s, mask),
    evidence: draft.evidence && mask(draft.evidence),
    reproduction: draft.reproduction?.map(mask),
    secrets: [...(draft.secrets ?? []), ...passwords.filter((each) => !words.includes(each.toLowerCase()))],
  };
}

const withoutValue = (text: string, value: string): string =>
  text.replaceAll(value, (_: string, start: number) => {
    const [before, end] = [text.slice(Math.max(0, start - 3), start), start + value.length];
    return BEFORE_VALUE.test(before) && AFTER_VALUE.test(text.slice(end, end + 1)) ? MASK : value;
  });
