import { randomInt } from 'node:crypto';
import { SAMPLE_HOST } from '../crawl/form-requests.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Outcome, Probe, Test } from './probe.js';

// Two tests that send a sum, and look for its result.

const TEMPLATE_RULE: Rule = {
  id: 'template-injection',
  title: 'An input is run as a template',
  scope: 'page',
  cweId: 'CWE-1336',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  description:
    'The server evaluates expressions in the value, which in most template engines lets whoever sends it run code. The scan had a sum worked out, and nothing more.',
  remediation:
    "Pass the value to the template as data, and never add it to the template's text. If users must write templates, give them an engine that has no expressions.",
};

const COMMAND_RULE: Rule = {
  id: 'command-injection',
  title: 'An input becomes part of a shell command',
  scope: 'page',
  cweId: 'CWE-78',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  description:
    'A shell reads the value, so whoever sends it can run commands on the server. The scan had the shell print a sum, and nothing more.',
  remediation:
    'Use a library in place of the command. Otherwise start the program without a shell, with each argument apart, and check the value against what it should be.',
};

/** Puts an expression between two words. Its result counts only there, since a page may hold any number. */
type Frame = (expression: string) => string;

/** In SQL each is plain text or a syntax error. `#{…}` is left out, since `#` starts a comment in MySQL. */
export const inTemplates = (sum: string, frame: Frame): string =>
  [`{{${sum}}}`, `\${${sum}}`, `<%=${sum}%>`].map(frame).join('');

/**
 * For a value outside quotes, in double quotes and in single ones. A semicolon would end an SQL statement before its
 * WHERE, so it uses a pipe. The app's own command then loses its later arguments, and gets a name that nothing has.
 */
export function inShell(sum: string, frame: Frame): string {
  const echo = `|echo ${frame(`$((${sum}))`)}`;
  return `${SAMPLE_HOST}${echo}"${echo}"'${echo}'`;
}

export const templateInjection: Test = {
  rule: TEMPLATE_RULE,
  run: (probe) => trySum(probe, inTemplates),
};

export const commandInjection: Test = {
  rule: COMMAND_RULE,
  run: (probe) => trySum(probe, inShell),
};

/** The sum stays below 1,000, where some engines would write a separator. */
function newSum() {
  const [first, second, word] = [randomInt(100, 500), randomInt(100, 500), `zq${randomInt(1000, 10_000)}x`];
  const frame: Frame = (expression) => `${word}${expression}x`;
  return { sum: `${first}+${second}`, frame, result: frame(String(first + second)) };
}

async function trySum(probe: Probe, valueOf: (sum: string, frame: Frame) => string): Promise<Outcome> {
  const send = async (build: typeof valueOf) => {
    const { sum, frame, result } = newSum();
    const value = build(sum, frame);
    const page = await probe.send(value);
    return { value, result, isComputed: page?.text.includes(result) };
  };
  const { value, result, isComputed } = await send(valueOf);
  if (!isComputed) return {};

  // A page whose job is to work out sums does so without the syntax of a template or a shell.
  const control = await send((sum, frame) => [sum, `(${sum})`, `((${sum}))`].map(frame).join(' '));
  const { name } = probe.input;
  if (control.isComputed !== false || !(await send(valueOf)).isComputed)
    return {
      doubt: `${probe.subject.request.url.pathname} works out sums in ${name}, but not as proof requires.`,
    };
  return {
    sighting: {
      evidence: `Sent ${name}=${value}\nThe reply holds ${result}, with the sum worked out. So it did for a second sum, and not for a bare one.`,
      reproduction: [probe.stepWith(value), `Find ${result} in the reply.`],
    },
  };
}
