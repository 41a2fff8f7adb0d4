import type { Page } from '../http/page.js';
import { headingsOf } from '../markup/html.js';

// Apps and firewalls often give these with a 200 or a redirect, so the status does not show them.

const noticeBy =
  ({ path, heading }: { path: RegExp; heading: RegExp }) =>
  ({ redirectsTo, html }: Page): boolean => {
    if (redirectsTo) return path.test(redirectsTo.pathname);
    return html !== undefined && headingsOf(html).some((text) => heading.test(text));
  };

/** Whether a reply says that the app is down. */
export const isOutageNotice = noticeBy({
  path: /\/((maintenance|unavailable|offline)(\.\w+)?|50[0234x]\.html?)\/?$/i,
  heading:
    /\b((down for|under|undergoing|scheduled) maintenance|maintenance mode|(service|temporarily) unavailable|bad gateway)\b/i,
});

/** Whether a reply bars the way in words. */
export const isDenialNotice = noticeBy({
  path: /\/((access[-_]?)?denied|forbidden|unauthori[sz]ed|40[13])(\.\w+)?\/?$/i,
  heading:
    /^\W*(40[13]\W+)?((access|permission) denied|forbidden|(un|not )authori[sz]ed|request (blocked|rejected)|session (has )?expired)\b/i,
});
