import { typedTimestamp } from '@sortie/contracts';

const YEAR_FIRST =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T](\d\d?):(\d\d)(:\d\d(?:\.\d+)?)? ?(Z|UTC|GMT|[+-]\d\d:\d\d)?)?$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})( .*)?$/;
/** `Mon, 25 Mar 2030` and `March 2nd, 2030`. */
const NAMED_MONTH =
  /^(?:[a-z]{3,9}, )?(?:(\d\d?)(?:st|nd|rd|th)?[ -])?([a-z]{3,9})\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})( .*)?$/i;
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const pad = (number: string): string => number.padStart(2, '0');

/** A timestamp in ISO 8601, from a date that can be read in only one way. Without an offset, it is in UTC. */
export function parseExpiry(text: string): string | undefined {
  const match = YEAR_FIRST.exec(withYearFirst(withMonthAsNumber(text)));
  if (!match) return undefined;
  const [, year = '', month = '', day = '', hour = '0', minute = '00', seconds = ':00', zone = 'Z'] = match;
  const timestamp = `${year}-${pad(month)}-${pad(day)}T${pad(hour)}:${minute}${seconds}${zone.replace(/UTC|GMT/, 'Z')}`;
  return typedTimestamp.safeParse(timestamp).data;
}

/** `01/02/2030` is left as it is: it could be either month. Dots always mean that the day is first. */
function withYearFirst(text: string): string {
  const [, first, separator, second = '', year = '', time = ''] = YEAR_LAST.exec(text) ?? [];
  if (first === undefined) return text;
  const isDayFirst = separator === '.' || Number(first) > 12 || Number(first) === Number(second);
  if (isDayFirst) return `${year}-${second}-${first}${time}`;
  return Number(second) > 12 ? `${year}-${first}-${second}${time}` : text;
}

function withMonthAsNumber(text: string): string {
  const [, dayBefore, name = '', dayAfter, year = '', time = ''] = NAMED_MONTH.exec(text) ?? [];
  const day = dayBefore ?? dayAfter;
  const month = MONTHS.findIndex((known) => known.startsWith(name.toLowerCase())) + 1;
  return day === undefined || month === 0 ? text : `${year}-${month}-${day}${time}`;
}
