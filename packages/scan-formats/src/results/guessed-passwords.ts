// How Nessus and OpenVAS write, in a test's output, the passwords that they logged in with.
import { looksRandom, MASK } from '@sortie/domain';
import type { Draft } from './draft.js';

/** `the following credentials <User>:<Password>`, or a sentence that ends in a colon. */
const OF_LOGINS =
  /\bfollowing\s[\w\s/-]{0,40}?credentials?[\w\s()/]{0,60}?(?:(?:<[\w ]{1,30}>:?){2,6}\)?:?|:)/;
/** An SNMP community is a password. A "password policy" is not. */
const OF_PASSWORDS =
  /\b(?:following|default)\s[\w\s]{0,40}?(?:communit(?:ies|y(?:\s{1,9}(?:string|name))?)|password)(?:s|\(s\))?\s?:/;

/** From the heading to the first blank line after the list. */
const listAfter = ({ source }: RegExp): RegExp =>
  new RegExp(String.raw`(${source}\s*)([^]*?)(?=\n[ \t\r]*\n|$)`, 'gi');

const BULLET = /^[ \t]*(?:- )?/;
const PAGE = /(?:https?:\/\/[^\s:]+(?::\d+(?:\/[^\s:]*)?)?|\/[^\s:]*):/;
const ACCOUNT = /[^\s:/]*:(?!\/\/)|[^\s:/]+ ?\/ ?/;

/** Each list, and a line of it: what is kept, and then the password. */
const LISTS = [
  [
    listAfter(OF_LOGINS),
    new RegExp(`(${BULLET.source}(?:${PAGE.source})?(?:${ACCOUNT.source}))(\\S.*)`, 'gm'),
  ],
  [listAfter(OF_PASSWORDS), new RegExp(`(${BULLET.source})(\\S.*)`, 'gm')],
] as const;

/** With no heading, only an odd last part shows `/manager/html:tomcat:…` to be a login. */
const AT_PAGE = new RegExp(`(${BULLET.source}${PAGE.source}[a-z][^\\s:/]*:)([^\\s:]+)$`, 'gim');

/** `a password of "…"`, `the community '…'` and `the credentials "admin:…"`. */
const QUOTED =
  /(\b(?:(?:password|community(?: string| name)?)(?: of)? ["']|credentials ["'][^\s:/"']{1,100}[:/]))([^\s"'].{0,200}?)(?=["'](?!\w))/gi;

/** A password is masked where it stands. Masking a plain word such as `admin` everywhere would give it away. */
export function withoutGuessedPasswords(output: string | undefined): Pick<Draft, 'evidence' | 'secrets'> {
  const passwords: string[] = [];
  function mask(_: string, kept: string, password: string): string {
    passwords.push(password.trim());
    return kept + MASK;
  }

  let evidence = output?.replace(QUOTED, mask);
  for (const [list, line] of LISTS) {
    evidence = evidence?.replace(
      list,
      (_, heading: string, lines: string) => heading + lines.replace(line, mask),
    );
  }
  evidence = evidence?.replace(AT_PAGE, (line, kept: string, last: string) =>
    looksRandom(last) ? mask(line, kept, last) : line,
  );
  return { evidence, secrets: passwords.filter(looksRandom) };
}
