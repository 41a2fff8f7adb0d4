import type { Page } from '../http/page.js';
import { headingsOf } from '../markup/html.js';

const NOTICE_PATH = /\/((access[-_]?)?denied|forbidden|unauthori[sz]ed|40[13])(\.\w+)?\/?$/i;
const NOTICE_HEADING =
  /^\W*(40[13]\W+)?((access|permission) denied|forbidden|(un|not )authori[sz]ed|request (blocked|rejected)|session (has )?expired)\b/i;

/** Whether a reply bars the way in words, as apps and firewalls do with a 200 or a redirect. */
export function isDenialNotice({ redirectsTo, html }: Page): boolean {
  if (redirectsTo) return NOTICE_PATH.test(redirectsTo.pathname);
  return html !== undefined && headingsOf(html).some((heading) => NOTICE_HEADING.test(heading));
}
