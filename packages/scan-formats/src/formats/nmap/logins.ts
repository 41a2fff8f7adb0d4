// The logins that Nmap's scripts guessed.
import { looksRandom, MASK } from '@sortie/domain';
import type { XmlElement } from '../../syntax/parse-xml.js';
import type { Vulnerability } from './scripts.js';

/** Other scripts print what the host sent, which could say anything. */
const GUESSING_SCRIPTS = /brute|-empty-password$|-default-accounts$/;
/** Such scripts list names, such as a mainframe's applications, as though they were credentials. */
const NAMING_SUFFIX = '-enum';
const DEFAULT_ACCOUNTS = 'http-default-accounts';

/** What follows a login: how it fared. */
const STATE =
  / (?:-|=>) (?:(?<valid>Valid credentials|Login (?:correct|success)|Account is valid)|Account is |Credentials passed|Hashed valid)/i;
/** `http-default-accounts` lists logins, with no state, under `[Tomcat] at /manager/`. */
const APPLICATION = /^\[[^\]]*\] at /;
const NO_PASSWORD = /^(?:<(?:empty|blank|anything)>)?$/;
const WEAK_PASSWORD = 'CWE-521';

/** A script's output with its passwords masked, and a finding for each login that worked. */
export function loginsOf({ attributes: { id = 'script', output = '' } }: XmlElement) {
  const found: Vulnerability[] = [];
  const passwords: string[] = [];
  let application: string | undefined;

  function readLine(line: string): string {
    if (id === DEFAULT_ACCOUNTS && APPLICATION.test(line)) {
      application = line;
      return line;
    }
    const state = STATE.exec(line);
    if (!state && !(id === DEFAULT_ACCOUNTS && line.includes(':') && !line.startsWith('ERROR:'))) return line;

    const login = line.slice(0, state?.index);
    // SNMP, VNC and Redis have no accounts.
    const start = login.indexOf(':') + 1;
    const [account, password] = [login.slice(0, Math.max(start - 1, 0)), login.slice(start)];
    const masked = NO_PASSWORD.test(password) ? line : line.slice(0, start) + MASK + line.slice(login.length);
    passwords.push(password);
    if (GUESSING_SCRIPTS.test(id) && (!state || state.groups?.valid)) {
      found.push({
        ruleId: id,
        detail: [application, account].filter(Boolean).join(' '),
        title: account ? `The password of ${account} was guessed` : "The service's password was guessed",
        severity: 'high',
        cwes: [WEAK_PASSWORD],
        description: `Nmap's ${id} script found credentials that the service takes for valid.`,
        evidence: [application, masked].filter(Boolean).join('\n'),
        remediation: 'Set a long, random password, or disable the account.',
      });
    }
    return masked;
  }

  const masked = id.endsWith(NAMING_SUFFIX) ? output : output.replace(/\S.*/g, readLine);
  return { id, output: masked, found, secrets: passwords.filter(looksRandom) };
}
