import { wordsOf } from '@sortie/engine-kit';
import { showsChange } from '../actions/acknowledgement.js';
import type { Page } from '../http/page.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Input } from './inputs.js';
import type { Test } from './probe.js';
import { isLookup } from './purpose.js';

const RULE: Rule = {
  id: 'path-traversal',
  title: 'An input can name any file on the server',
  scope: 'page',
  cweId: 'CWE-22',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  description:
    "The app reads the file that the value names, even outside its own folder, which gives away its code and secrets. Where the file is included as code, it may also run. The scan asked only for the file that names the server's operating system, and kept none of it.",
  remediation:
    'Choose the file from a fixed list. Otherwise resolve the path, and refuse it unless it lies within the folder that is meant. Removing "../" is no fix.',
};

/** Nearly every Linux system and container has it, and it holds no secret. */
const FILE = 'etc/os-release';
const LINES = [/PRETTY_NAME=/, /(?<![A-Z_])ID=|\\nID=/];

/** The last gets past a filter that removes `../` once. */
export const PATHS = [`${'../'.repeat(12)}${FILE}`, `/${FILE}`, `${'....//'.repeat(12)}${FILE}`];
/** It has the same words and leads nowhere, so only a search finds something for it. */
const CONTROL = `etc/${FILE}`;

const FILE_WORD =
  /\b(file|filename|path|page|doc|document|template|include|view|dir|folder|src|image|download)s?\b/;

const suggestsFile = ({ name, value, place }: Input): boolean =>
  /\.\w{1,5}$|\//.test(value) || (place !== 'path' && FILE_WORD.test(wordsOf(name)));

const showsFile = (page: Page | undefined) => page && LINES.every((line) => line.test(page.text));

export const pathTraversal: Test = {
  rule: RULE,
  // A request that stores something might write to the file.
  appliesTo: isLookup,
  async run(probe) {
    const { subject, input } = probe;
    const path = subject.request.url.pathname;
    if (showsChange(subject.ordinary)) return { doubt: `${path} seems to store what it is sent.` };
    const values = suggestsFile(input) || subject.context.isRevisit ? PATHS : PATHS.slice(0, 1);

    for (const value of values) {
      if (!showsFile(await probe.send(value))) continue;
      const isProven =
        !showsFile(subject.ordinary) &&
        showsFile(await probe.send(CONTROL)) === false &&
        showsFile(await probe.send(value));
      if (!isProven)
        return { doubt: `${path} shows the text of /${FILE} whether or not ${input.name} leads there.` };
      return {
        sighting: {
          evidence: `With ${input.name}=${value} the reply holds the lines of /${FILE}, each time.\nWith ${CONTROL}, which leads nowhere, it does not.`,
          reproduction: [probe.stepWith(value), "Find the server's PRETTY_NAME in the reply."],
        },
      };
    }
    return values === PATHS
      ? {}
      : { doubt: `${input.name} does not seem to name a file, so it got one probe.` };
  },
};
