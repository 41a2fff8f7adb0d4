import type { Page } from '../http/page.js';
import { headingsOf, type Html } from '../markup/html.js';
import { curlStep } from '../verdicts/evidence.js';
import { judgeExposure } from '../verdicts/exposure.js';
import type { Rule, Sighting } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'directory-listing',
  title: 'A folder lists its files',
  scope: 'page',
  cweId: 'CWE-548',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description: 'The server shows every file in this folder, including those that nothing links to.',
  remediation: 'Turn listings off: `autoindex off` in nginx, `Options -Indexes` in Apache.',
};

/** As nginx, Apache, Python, Tomcat, Jetty and Express head a listing. */
const LISTING_HEADING = /^(index of|directory listing for|directory:|listing directory) \[?\//i;

/** `host - /path/`, which is also how many sites title their pages, so the layout has to match as well. */
const IIS_HEADING = /^[\w.:[\]-]{1,260} - \//;
const IIS_LAYOUT = 'h1 /h1 hr pre';

export const directoryListings: Check = {
  name: 'directory listings',
  rules: [RULE],
  probe: (context) =>
    context.client.inBatches(
      context.surface.folders.items.filter((url) => !context.revisits.has({ rule: RULE, url })),
      (url) => judgeExposure(context, { url, rule: RULE, recognise }),
    ),
  revisit: ({ url }, context) => judgeExposure(context, { url, rule: RULE, recognise }),
};

function recognise({ url, html }: Page): Sighting | undefined {
  const heading = html && (headingsOf(html).find((text) => LISTING_HEADING.test(text)) ?? iisHeadingOf(html));
  if (!heading) return undefined;
  return {
    rule: RULE,
    evidence: `The page is headed "${heading}".`,
    reproduction: [curlStep(url), 'See the list of files.'],
  };
}

function iisHeadingOf(html: Html): string | undefined {
  const [title = '', heading] = headingsOf(html);
  const from = html.tags.findIndex(({ name }) => name === 'h1');
  const layout = html.tags.slice(from, from + 4).map(({ name }) => name);
  return title === heading && IIS_HEADING.test(title) && layout.join(' ') === IIS_LAYOUT ? title : undefined;
}
