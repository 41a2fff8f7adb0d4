import type { Page } from '../http/page.js';
import { headingsOf } from '../markup/html.js';

const NOTICE_PATH = /\/((maintenance|unavailable|offline)(\.\w+)?|50[0234x]\.html?)\/?$/i;
const NOTICE_HEADING =
  /\b((down for|under|undergoing|scheduled) maintenance|maintenance mode|(service|temporarily) unavailable|bad gateway)\b/i;

/** Whether a reply says that the app is down, whatever its status: such notices are often a 200 or a redirect. */
export function isOutageNotice({ redirectsTo, html }: Page): boolean {
  if (redirectsTo) return NOTICE_PATH.test(redirectsTo.pathname);
  return html !== undefined && headingsOf(html).some((heading) => NOTICE_HEADING.test(heading));
}
