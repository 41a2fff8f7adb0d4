import { isCve, numeral } from '@sortie/domain';
import { z } from 'zod';
import { FeedError, type Reading, toBatches } from './reading.js';

const COLUMNS = 'cve,epss,percentile';
const FIRST_ROW_LINE = 3;
/** The smallest are written as `5e-05`. */
const NUMBER = /^\d(\.\d{1,30})?(e[+-]?\d{1,2})?$/i;

/** No cell is ever quoted, so a line is a row. */
export function readEpss(text: string): Reading {
  const [comment = '', header, ...lines] = text.trimEnd().split(/\r?\n/);
  const { data: date } = z.iso.date().safeParse(/^#.*\bscore_date:(.{10})/.exec(comment)?.[1]);
  if (!date) throw new FeedError('its first line is not a comment with a score_date');
  if (header !== COLUMNS) throw new FeedError(`its second line is not "${COLUMNS}"`);
  if (!text.endsWith('\n') && endsEarly(lines))
    throw new FeedError('its last line has no end, so it seems to have been cut short');

  const seen = new Set<string>();
  const rows = lines.map((line, index) => {
    const fault = (cause: string) => new FeedError(`line ${numeral(FIRST_ROW_LINE + index)} ${cause}`);
    const [id = '', score = '', percentile, extra] = line.split(',', 4);
    const cve = id.toUpperCase();
    if (percentile === undefined || extra !== undefined) throw fault('does not have three cells');
    if (!isCve(cve)) throw fault('does not start with a CVE');
    if (!isShare(score)) throw fault('has a score that is not a number from 0 to 1');
    if (!isShare(percentile)) throw fault('has a percentile that is not a number from 0 to 1');
    if (seen.has(cve)) throw fault('repeats an earlier CVE');
    seen.add(cve);
    return { cve, score: Number(score), percentile: Number(percentile) };
  });
  return { date, entries: rows.length, batches: toBatches(rows) };
}

const isShare = (cell: string): boolean => NUMBER.test(cell) && Number(cell) <= 1;

/** A number that has lost its last digits is still a number, and only its length gives it away. */
function endsEarly(lines: string[]): boolean {
  const digitsOf = (line = '') => line.split(',', 3)[2]?.length ?? 0;
  const last = digitsOf(lines.at(-1));
  return lines.some((line) => digitsOf(line) > last);
}
