import type { Reply } from '@sortie/engine-kit';
import { Parser } from 'htmlparser2';

/** A login form or a notice shows itself long before this. */
const MAX_READ_BYTES = 256 * 1024;
const MAX_HEADINGS_LENGTH = 1000;
const HEADINGS = new Set(['title', 'h1']);

/** What tells a page from something that stands in its place. */
export function readPage({ headers, body }: Reply) {
  const leadsOn = (refresh: string | null | undefined) => /[;,]\s*\S/.test(refresh ?? '');
  const page = {
    headings: '',
    hasPasswordField: false,
    links: 0,
    /** Whether it sends a browser on to another URL. */
    refreshes: leadsOn(headers.get('refresh')),
  };
  if (!/html/i.test(headers.get('content-type') ?? 'html')) return page;

  let isInHeading = false;
  new Parser({
    onopentag(tag, attributes) {
      if (HEADINGS.has(tag)) isInHeading = true;
      if (tag === 'a') page.links++;
      if (tag === 'input' && attributes.type?.toLowerCase() === 'password') page.hasPasswordField = true;
      if (attributes['http-equiv']?.toLowerCase() === 'refresh')
        page.refreshes ||= leadsOn(attributes.content);
    },
    ontext(text) {
      if (isInHeading) page.headings = `${page.headings} ${text}`.slice(0, MAX_HEADINGS_LENGTH);
    },
    onclosetag(tag) {
      if (HEADINGS.has(tag)) isInHeading = false;
    },
  }).end(body.toString('utf8', 0, MAX_READ_BYTES));
  return page;
}
