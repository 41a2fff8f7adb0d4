import type { Page } from '../http/page.js';
import { textOf } from './comparison.js';

/**
 * What each database says of a query that does not parse, model-labelled. A complaint about a value's type, or about a
 * full-text search, comes from bound parameters too, and is none of these.
 */
const SYNTAX_ERRORS = Object.entries({
  'MySQL or MariaDB': /You have an error in your SQL syntax/,
  PostgreSQL: /unterminated quoted (string|identifier) at or near|syntax error at (or near|end of input)/,
  SQLite:
    /unrecognized token: |near "[^\n]{1,200}?": syntax error|(sqlite\w*|SQLITE_ERROR)\W{1,3}(\w+\W{1,3})?incomplete input/i,
  'SQL Server': /Unclosed quotation mark (after|before) the character string|Incorrect syntax near /,
  Oracle: /\bORA-(01756|01740|00907|00933)\b/,
  'H2 or HSQLDB': /Syntax error in SQL statement|SQLSyntaxErrorException: (malformed string|unexpected)/,
});

/** The database whose syntax error a reply shows. */
export function databaseComplainingIn(page: Page | undefined): string | undefined {
  const text = page ? textOf(page) : '';
  return SYNTAX_ERRORS.find(([, pattern]) => pattern.test(text))?.[0];
}
