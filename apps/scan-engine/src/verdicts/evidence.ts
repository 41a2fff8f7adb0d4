import { shellQuoted } from '@sortie/domain';
import type { Rule, Sighting } from './verdict.js';

/** Of a fixed length, so that it does not even tell how long the secret is. */
export const MASK = '********';

const MAX_LINES = 10;
const MAX_LINE_LENGTH = 300;

/** The first few distinct lines, and a count of the rest. */
export function listed(lines: readonly string[]): string {
  const distinct = [...new Set(lines)];
  const shown = distinct.slice(0, MAX_LINES).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const rest = distinct.length - shown.length;
  return [...shown, ...(rest > 0 ? [`… and ${rest} more`] : [])].join('\n');
}

/** The step that repeats a request, and shows the reply with its headers. The target chose the URL, so it is quoted. */
export function curlStep(url: URL, headers: Record<string, string> = {}): string {
  const options = Object.entries(headers).map(([name, value]) => `-H ${shellQuoted(`${name}: ${value}`)}`);
  // -g keeps curl from expanding brackets and braces in the URL.
  const curl = url.protocol === 'https:' ? 'curl -sig -k' : 'curl -sig';
  return [curl, ...options, shellQuoted(url.href)].join(' ');
}

/** One sighting that lists these problems, or none if there are none. `step` says where in the reply to look. */
export const sightingsOf = (rule: Rule, url: URL, problems: string[], step: string): Sighting[] =>
  problems.length > 0 ? [{ rule, evidence: listed(problems), reproduction: [curlStep(url), step] }] : [];

export const signInStep = (login: string): string =>
  `This needs the login "${login}". Sign in with it, and add its credentials to any request below.`;
