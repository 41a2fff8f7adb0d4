// What a database, a file system, a template engine and a shell would make of a value. Nothing real is run or read.

/** Whether a value in single quotes leaves its string open. */
export const breaksQuery = (value: string): boolean => value.replaceAll(/[^']/g, '').length % 2 === 1;

export const SQL_ERROR = `SQLITE_ERROR: unrecognized token: "'"`;

const FILES = new Map([
  ['/srv/shop/leaflets/steeping.txt', 'Steep green blends for two minutes.'],
  ['/etc/os-release', 'PRETTY_NAME="Teapot Linux"\nID=teapot\n'],
]);

export const LEAFLETS = '/srv/shop/leaflets';

export const readFile = (path: string): string | undefined => FILES.get(path);

const added = (_: string, first: string, second: string): string => String(Number(first) + Number(second));

export const render = (template: string): string =>
  template.replaceAll(/\{\{(\d{1,9})\+(\d{1,9})\}\}/g, added);

/** What the first `echo` after a pipe would print. */
export const echoedBy = (command: string): string | undefined =>
  /\|echo ([^"'|]*)/.exec(command)?.[1]?.replaceAll(/\$\(\((\d{1,9})\+(\d{1,9})\)\)/g, added);
