import { isCve, numeral } from '@sortie/domain';
import { z } from 'zod';
import { FeedError, type Reading, toBatches } from './reading.js';

const COLUMNS = 'cve,epss,percentile';
/** A smaller file is an excerpt that somebody wrote, with numbers of any length. */
const MIN_ROWS_OF_LARGE_FILE = 100;
/** The smallest are written as `5e-05`. */
const NUMBER = /^\d(\.\d{1,30})?(e[+-]?\d{1,2})?$/i;

/** No cell is ever quoted, so a line is a row. */
export function readEpss(text: string): Reading {
  const all = text.trimEnd().split(/\r?\n/);
  const comment = all[0]?.startsWith('#') ? all[0] : undefined;
  const [header, ...lines] = all.slice(comment ? 1 : 0);
  if (header !== COLUMNS) throw new FeedError(`its header is not "${COLUMNS}"`);
  const date = dateIn(comment);
  if (!text.endsWith('\n') && lines.length >= MIN_ROWS_OF_LARGE_FILE && endsEarly(lines))
    throw new FeedError('its last line has no end, so it seems to have been cut short');

  const firstRowLine = all.length - lines.length + 1;
  const seen = new Set<string>();
  const rows = lines.map((line, index) => {
    const fault = (cause: string) => new FeedError(`line ${numeral(firstRowLine + index)} ${cause}`);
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

function dateIn(comment = ''): string | null {
  const given = /\bscore_date:(.{0,10})/.exec(comment)?.[1];
  if (given === undefined) return null;
  if (!z.iso.date().safeParse(given).success) throw new FeedError('its score_date is not a date');
  return given;
}

const isShare = (cell: string): boolean => NUMBER.test(cell) && Number(cell) <= 1;

/** A number that has lost its last digits is still a number, and only its length gives it away. */
function endsEarly(lines: string[]): boolean {
  const digitsOf = (line = '') => line.split(',', 3)[2]?.length ?? 0;
  const last = digitsOf(lines.at(-1));
  return lines.some((line) => digitsOf(line) > last);
}
