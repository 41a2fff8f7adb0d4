import { readFile, stat } from 'node:fs/promises';
import { looksRandom, messageOf, scopePathOf } from '@sortie/domain';
import type { z } from 'zod';
import { SettingError } from '../settings/setting-reader.js';
import { credentialsOf } from './credentials.js';
import { type Entry, entry } from './entry.js';
import { bySpecificity, covers } from './login-target.js';

const problem = (what: string) => new SettingError(`SVC_RUNNER_AUTH_FILE ${what}.`);

/** Read afresh for each scan, so that a changed password needs no restart. No error quotes a value. */
export async function readAuthFile(path: string | undefined): Promise<Entry[]> {
  if (path === undefined) return [];
  const bytes = await readFile(path).catch((error: unknown) => {
    throw problem(`cannot be read (${messageOf(error)})`);
  });

  const entries = listIn(bytes).map((given, index) => {
    const { data, error } = entry.safeParse(withPlainType(given));
    if (error) throw problem(`has a fault in entry ${index + 1} (${faultOf(error)})`);
    return data;
  });

  const scopes = entries.map(({ target }) => target.origin + scopePathOf(target));
  const repeated = scopes.find((scope, index) => scopes.indexOf(scope) !== index);
  if (repeated)
    throw problem(`has two entries for ${repeated}. Keep one, or give the other to another runner`);
  return entries;
}

/** `Bearer`, `apiKey` and `API key` are types too. */
function withPlainType(given: unknown): unknown {
  const type = (given as { type?: unknown } | null)?.type;
  if (typeof type !== 'string') return given;
  const name = type.trim().toLowerCase();
  return { ...(given as object), type: name.replace(/^api[ -]?key$/, 'api_key') };
}

/** A whole header or cookie may have been pasted as a key, so only keys that read like names are quoted. */
function faultOf({ issues: [issue] }: z.ZodError): string {
  const shown = (key: PropertyKey) => (/^[a-z][a-z._-]{0,29}$/i.test(String(key)) ? String(key) : '…');
  const message =
    issue?.code === 'unrecognized_keys' ? `Unknown field "${shown(issue.keys[0] ?? '')}"` : issue?.message;
  return [issue?.path.map(shown).join('.'), message].filter(Boolean).join(': ');
}

function listIn(bytes: Buffer): unknown[] {
  // PowerShell writes UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw problem(`is not valid JSON${where}`);
  }
  const list: unknown = (content as { entries?: unknown } | null)?.entries;
  if (Array.isArray(content)) return content;
  if (Array.isArray(list)) return list;
  throw problem('must hold a list of entries, as [{"target": …, "type": …}]');
}

export const entryFor = (entries: readonly Entry[], scanUrl: URL): Entry | undefined =>
  entries
    .filter(({ target }) => covers(target, scanUrl))
    .sort((a, b) => bySpecificity(a.target, b.target))[0];

/** Problems that do not stop the runner. */
export async function warningsAbout(path: string | undefined, entries: readonly Entry[]): Promise<string[]> {
  const isShared = path !== undefined && ((await stat(path)).mode & 0o007) !== 0;
  const guessable = entries.filter((one) => !credentialsOf(one, one.target).secrets.every(looksRandom));
  return [
    ...(isShared ? [`Every user of this machine can open ${path}. Run chmod 600 on it.`] : []),
    ...guessable.map(
      ({ target }) =>
        `A secret for ${target.href} reads like an ordinary word, which will be masked wherever results have it.`,
    ),
  ];
}
