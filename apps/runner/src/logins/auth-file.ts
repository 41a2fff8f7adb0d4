import { readFile, stat } from 'node:fs/promises';
import { looksRandom, messageOf, scopePathOf } from '@sortie/domain';
import type { z } from 'zod';
import { SettingError } from '../settings/setting-reader.js';
import { accountOf, credentialsOf } from './credentials.js';
import { type Entry, identitiesOf, identity, other, withOthers } from './entry.js';
import { bySpecificity, covers } from './login-target.js';

const problem = (what: string) => new SettingError(`SVC_RUNNER_AUTH_FILE ${what}.`);

/** Read afresh for each scan, so that a changed password needs no restart. No error quotes a value. */
export async function readAuthFile(path: string | undefined): Promise<Entry[]> {
  if (path === undefined) return [];
  const bytes = await readFile(path).catch((error: unknown) => {
    throw problem(`cannot be read (${messageOf(error)})`);
  });

  const entries = listIn(bytes).map((given, index) => readEntry(given, `entry ${index + 1}`));

  const scopes = entries.map(({ target }) => target.origin + scopePathOf(target));
  const repeated = scopes.find((scope, index) => scopes.indexOf(scope) !== index);
  if (repeated)
    throw problem(`has two entries for ${repeated}. Keep one, or give the other to another runner`);
  return entries;
}

function readEntry(given: unknown, place: string): Entry {
  const { others, ...own } = read(withOthers, given, place);
  const entry: Entry = { ...read(identity, own, place), others: [] };

  for (const [index, item] of others.entries()) {
    const itsPlace = `item ${index + 1} of the others of ${place}`;
    const next = read(identity, { ...read(other, item, itsPlace), target: own.target }, itsPlace);
    const earlier = identitiesOf(entry);
    if (earlier.some(({ label }) => label === next.label))
      throw faultIn(itsPlace, 'label: Use one that neither the entry nor another of its others has');
    // An account that can read its own records would be reported as reading somebody else's.
    if (earlier.some((one) => accountOf(one) === accountOf(next)))
      throw faultIn(itsPlace, 'It repeats an earlier account. Give each of the others its own');
    entry.others.push(next);
  }
  return entry;
}

const faultIn = (place: string, fault: string) => problem(`has a fault in ${place} (${fault})`);

function read<Value>(schema: z.ZodType<Value>, given: unknown, place: string): Value {
  const { data, error } = schema.safeParse(withPlainType(given));
  if (error) throw faultIn(place, faultOf(error));
  return data;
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
  const shown = (key: PropertyKey) => {
    // Counted from 1, as entries are.
    if (typeof key === 'number') return String(key + 1);
    return /^[a-z][a-z._-]{0,29}$/i.test(String(key)) ? String(key) : '…';
  };
  const message =
    issue?.code === 'unrecognized_keys' ? `Unknown field "${shown(issue.keys[0] ?? '')}"` : issue?.message;
  return [issue?.path.map(shown).join('.'), message].filter(Boolean).join(': ');
}

/** A password in another encoding would be misread, and then sent until the account is locked. */
function textOf(bytes: Buffer): string {
  try {
    // PowerShell writes UTF-16.
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw problem('is not UTF-8. Save it in that encoding');
  }
}

function listIn(bytes: Buffer): unknown[] {
  const text = textOf(bytes);
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw problem(
      `is not valid JSON${where}. Look for a comment, a comma after a last item, or a missing quote`,
    );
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
  const guessable = entries.filter((entry) =>
    identitiesOf(entry).some((one) => !credentialsOf(one, one.target).secrets.every(looksRandom)),
  );
  return [
    ...(isShared ? [`Every user of this machine can open ${path}. Run chmod 600 on it.`] : []),
    ...guessable.map(
      ({ target }) =>
        `A secret for ${target.href} reads like an ordinary word, which will be masked wherever results have it.`,
    ),
  ];
}
