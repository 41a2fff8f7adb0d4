import { inBatches } from '../batches.js';
import type { Page } from '../http/page.js';
import type { Check, Rule, Sighting } from '../judging/check.js';
import { judgeExposure } from '../judging/exposure.js';
import { curlStep } from '../judging/steps.js';
import { headingsOf } from '../markup/html.js';

const RULE: Rule = {
  id: 'directory-listing',
  title: 'A folder lists its files',
  scope: 'page',
  cweId: 'CWE-548',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description: 'The server shows every file in this folder, including those that nothing links to.',
  remediation: 'Turn listings off: `autoindex off` in nginx, `Options -Indexes` in Apache.',
};

/** As nginx, Apache, Python, Tomcat, Jetty and Express head a listing; then IIS. */
const LISTING_HEADINGS = [
  /^(index of|directory listing for|directory:|listing directory) \[?\//i,
  /^\S+ - \/(\S*\/)?$/,
];

export const directoryListings: Check = {
  name: 'directory listings',
  rules: [RULE],
  probe: ({ client, surface }) =>
    inBatches(surface.folders.items, (url) => judgeExposure(client, { url, rule: RULE, recognise })),
};

function recognise({ url, html }: Page): Sighting | undefined {
  const heading = html && headingsOf(html).find((text) => LISTING_HEADINGS.some((known) => known.test(text)));
  if (!heading) return undefined;
  return {
    rule: RULE,
    evidence: `The page is headed "${heading}".`,
    reproduction: [curlStep(url), 'See the list of files.'],
  };
}
