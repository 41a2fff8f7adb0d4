import type { Page } from '../http/page.js';
import { scriptUrlsOf } from '../markup/html.js';
import { usualSourceMapOf } from '../urls.js';
import { readEnvFile } from '../verdicts/env-file.js';
import { curlStep, listed, MASK } from '../verdicts/evidence.js';
import { type Exposure, judgeExposure } from '../verdicts/exposure.js';
import type { Rule, Sighting } from '../verdicts/verdict.js';
import type { Check, ProbeContext } from './check.js';

const ENV_FILE: Rule = {
  id: 'exposed-env-file',
  title: 'An environment file is public',
  scope: 'page',
  cweId: 'CWE-538',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:N',
  description: "Anyone can download the app's settings, and use any credentials among them.",
  remediation: 'Move the file out of the served folder, and replace every secret in it.',
};

/** The same rule, for a file in which no name suggests a secret. */
const ENV_FILE_WITHOUT_SECRETS: Rule = {
  ...ENV_FILE,
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
};

const GIT_REPOSITORY: Rule = {
  id: 'exposed-git-repository',
  title: 'A Git repository is public',
  scope: 'page',
  cweId: 'CWE-527',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  description:
    'The .git folder is served, and the source code and its history can usually be rebuilt from it.',
  remediation:
    'Deploy without the .git folder or deny it in the server, and replace any secret ever committed.',
};

const BACKUP: Rule = {
  id: 'exposed-backup',
  title: 'A backup is public',
  scope: 'page',
  cweId: 'CWE-530',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  description: 'Anyone who guesses its name can download this copy of data or source code.',
  remediation: 'Delete the file, keep backups outside the served folder, and check the logs for downloads.',
};

const SOURCE_MAP: Rule = {
  id: 'exposed-source-map',
  title: 'A source map is public',
  scope: 'site',
  cweId: 'CWE-540',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description: "A source map shows the front end's original file names, and often its code and comments.",
  remediation: 'Unless the source is public anyway, leave source maps out of what you deploy.',
};

const ROOT_ENV_FILES = ['.env.local', '.env.production'];
const ROOT_BACKUPS = ['backup.sql', 'dump.sql', 'database.sql', 'backup.zip', 'backup.tar.gz', 'site.zip'];
const BACKUP_SUFFIXES = ['.bak', '.old', '~'];
const SERVER_SIDE_FILE = /\.(php|jsp|aspx?)$/i;

const SECRET_NAME = /secret|pass|pwd|token|key|credential|private|dsn/i;
const URL_WITH_PASSWORD = /:\/\/[^\s:/]{0,100}:[^\s@/]{1,200}@/;

/** Tested against the first bytes, read as Latin-1. */
const BACKUP_SIGNATURES = Object.entries({
  'a ZIP archive': (start: string) => start.startsWith('PK\x03\x04'),
  'a gzip archive': (start: string) => start.startsWith('\x1f\x8b\x08'),
  'an SQL dump': (start: string) =>
    !/^\s*</.test(start) &&
    /^(-- (MySQL|MariaDB|PostgreSQL database) dump|CREATE TABLE |INSERT INTO )/im.test(start),
  'server-side source code': (start: string) => /<\?php\s|<%@ ?(page|language)\b/i.test(start),
});

type Recognised = { rule?: Rule; evidence: string } | undefined;

const READERS = new Map<Rule, (page: Page) => Recognised>([
  [ENV_FILE, asEnvFile],
  [GIT_REPOSITORY, asGitHead],
  [BACKUP, asBackup],
  [SOURCE_MAP, asSourceMap],
]);

const MAX_SCRIPTS_RETESTED = 10;

export const exposedFiles: Check = {
  name: 'exposed files',
  rules: [...READERS.keys()],
  probe: (context) =>
    context.client.inBatches(
      candidatesOf(context).filter((candidate) => !context.revisits.has(candidate)),
      (candidate) => judgeExposure(context, candidate),
    ),
  revisit: ({ url, rule }, context) => judgeExposure(context, file(url, rule)),
  // Each build renames its bundles, so an old map that is gone says nothing about the new ones.
  alsoRetestAt: (rule, home) => (rule === SOURCE_MAP ? scriptsOf(home).map(usualSourceMapOf) : []),
};

function candidatesOf({ scope: { root }, surface }: ProbeContext): Exposure[] {
  // An app is deployed at the root or in a folder just below it.
  const appFolders = surface.folders.items.filter(({ href }) =>
    /^([^/]+\/)?$/.test(href.slice(root.href.length)),
  );
  const copies = surface.endpoints.items
    .map(({ url }) => url)
    .filter(({ pathname }) => SERVER_SIDE_FILE.test(pathname))
    .flatMap(({ origin, pathname }) => BACKUP_SUFFIXES.map((suffix) => new URL(origin + pathname + suffix)));

  return [
    ...appFolders.map((folder) => file(new URL('.env', folder), ENV_FILE)),
    ...ROOT_ENV_FILES.map((name) => file(new URL(name, root), ENV_FILE)),
    ...appFolders.map((folder) => file(new URL('.git/HEAD', folder), GIT_REPOSITORY)),
    ...ROOT_BACKUPS.map((name) => file(new URL(name, root), BACKUP)),
    ...copies.map((url) => file(url, BACKUP)),
    ...surface.sourceMaps.items.map((url) => file(url, SOURCE_MAP)),
  ];
}

/** For a reply that was not asked for as one of these files, but has the name and the content of one. */
export function asExposedFile(page: Page): Sighting | undefined {
  const { url } = page;
  const isCopy = BACKUP_SUFFIXES.some(
    (suffix) => url.pathname.endsWith(suffix) && SERVER_SIDE_FILE.test(url.pathname.slice(0, -suffix.length)),
  );
  if (isCopy) return file(url, BACKUP).recognise(page);
  const isEnvFile = ['.env', ...ROOT_ENV_FILES].some((name) => url.pathname.endsWith(`/${name}`));
  return isEnvFile ? file(url, ENV_FILE).recognise(page) : undefined;
}

const scriptsOf = ({ url, html }: Page): URL[] =>
  (html ? scriptUrlsOf(html) : [])
    .filter(({ origin }) => origin === url.origin)
    .slice(0, MAX_SCRIPTS_RETESTED);

const file = (url: URL, rule: Rule): Exposure => ({
  url,
  rule,
  recognise(page) {
    const recognised = READERS.get(rule)?.(page);
    return (
      recognised && { rule, ...recognised, reproduction: [curlStep(url), 'See that the file is served.'] }
    );
  },
});

function asEnvFile({ text }: Page): Recognised {
  const { settings, otherLines } = readEnvFile(text);
  const isMostlySettings = settings.length > otherLines && !text.trimStart().startsWith('<');
  if (!isMostlySettings || !settings.some(({ name }) => /^[A-Z][A-Z\d_]+$/.test(name))) return undefined;

  const holdsSecret = settings.some(
    ({ name, value }) => (SECRET_NAME.test(name) && /\w/.test(value)) || URL_WITH_PASSWORD.test(value),
  );
  const shown = settings.filter(({ isSurelyName }) => isSurelyName).map(({ name }) => `${name}=${MASK}`);
  const note = shown.length < settings.length ? 'Names that could be part of a value are left out.' : '';
  return {
    rule: holdsSecret ? ENV_FILE : ENV_FILE_WITHOUT_SECRETS,
    evidence: `${listed(shown)}\n${note}`.trim(),
  };
}

function asGitHead({ text }: Page): Recognised {
  const head = /^(ref: refs\/\S{1,200}|[\da-f]{40}|[\da-f]{64})\s*$/.exec(text)?.[1];
  return head ? { evidence: `.git/HEAD reads "${head}".` } : undefined;
}

function asBackup({ body }: Page): Recognised {
  const start = body.toString('latin1', 0, 4096);
  const kind = BACKUP_SIGNATURES.find(([, matches]) => matches(start))?.[0];
  return kind ? { evidence: `The file begins as ${kind} does. Its content is not recorded.` } : undefined;
}

/** Not parsed as JSON, because a large map is cut off. */
function asSourceMap({ text }: Page): Recognised {
  const isMap =
    /^(\)\]\}'?)?\s*\{/.test(text) &&
    /"version": ?3\b/.test(text) &&
    /"(sources|mappings)": ?["[]/.test(text);
  if (!isMap) return undefined;
  const embedded = text.includes('"sourcesContent"') ? ', with the original source code embedded' : '';
  return { evidence: `The file is a version 3 source map${embedded}.` };
}
