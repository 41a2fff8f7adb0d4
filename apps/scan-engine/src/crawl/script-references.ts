import { resolveUrl } from '../urls.js';

// Every repeat is bounded and stops at a character that it cannot hold, so no script can make these slow.

const PLACEHOLDER = /\$\{(?:[^{}]|\{[^{}]{0,100}\}){0,200}\}/g;
/** What is left of a placeholder once its expression, with any quotes and spaces, is gone. */
const HOLE = '${}';
/** The closing quote is not consumed, since without parsing nobody knows which quotes open. */
const QUOTED = /["'`]([\w./?=&%~:,+@[\]${}-]{1,500})(?=["'`])/g;

const ABSOLUTE = /^(?:https?:\/\/[\w.:[\]-]{1,260})?\/\w[\w./%~-]{0,300}(?:\?|$)/;
const RELATIVE = /^(?:\.\.?\/){0,5}\w[\w./%~-]{0,300}(?:\?|$)/;
const SCRIPT_FILE = /\.m?js(?:\?|$)/;

// What comes before a string says whether it is a URL, and what it is relative to.
const CONTEXT_LENGTH = 30;
const REQUEST = /(?:\b(?:fetch|axios|axios\.get|ajax|getJSON|Worker)\(|\.open\(["'`]GET["'`],)$/i;
/** A minified client has no name, but maps have a `get` too, so these count only for a path with a slash. */
const LIKELY_REQUEST = /(?:\.get\(|\burl:)$/;
const IMPORT = /(?:import\(?|from|importScripts\(|newURL\()$/;

const WRITE_CALL =
  /(?:\.(?:post|put|patch|delete)\(|sendBeacon\(|\.open\(["'`](?:post|put|patch|delete)["'`],)$/i;
/** The options that follow a URL in a call of `fetch` or `$.ajax`. */
const WRITE_OPTION =
  /^[^{};]{0,50}?,\s*\{?[^{};]{0,50}?\b(?:method|type)["']?\s*:\s*["'`](?:post|put|patch|delete)/i;

/** What follows a key of an API description's `paths`. Nothing here says whether that operation only reads. */
const OPERATIONS = /^["'`]\s*:\s*\{\s*["']?(?:get|put|post|patch|delete|parameters)["']?\s*:\s*[{[]/;
const FOLLOWING_LENGTH = 100;

export interface ScriptBases {
  /** Imports are relative to the script. */
  script: URL;
  /** Requests are relative to the page that runs it. */
  document: URL;
}

export interface ScriptUrl {
  url: URL;
  /** The script names it only in calls that write. */
  isWritten: boolean;
}

/** The URLs that a script's strings name, each once. */
export function urlsInScript(source: string, bases: ScriptBases, limit: number): ScriptUrl[] {
  const urls = new Map<string, ScriptUrl>();
  // The source is read as it is too, since a placeholder may hold strings of its own.
  for (const text of new Set([source.replace(PLACEHOLDER, HOLE), source])) {
    for (const { 1: quoted = '', index } of text.matchAll(QUOTED)) {
      if (urls.size === limit) break;
      const end = index + 1 + quoted.length;
      const after = text.slice(end, end + FOLLOWING_LENGTH);
      if (OPERATIONS.test(after)) continue;
      const before = text.slice(Math.max(0, index - CONTEXT_LENGTH), index).replace(/\s/g, '');
      const url = urlOf(filled(quoted), before, bases);
      if (!url || urls.get(url.href)?.isWritten === false) continue;
      urls.set(url.href, { url, isWritten: WRITE_CALL.test(before) || WRITE_OPTION.test(after) });
    }
  }
  return [...urls.values()];
}

/** A hole that stands for a value gets a sample. One that stands for a base URL or a whole query is dropped. */
function filled(template: string): string {
  const [first = '', ...rest] = template.split(HOLE);
  const path = rest.reduce((text, part) => text + (/[/=_-]$/.test(text) ? '1' : '') + part, first);
  return path.replace(/[?&]$/, '');
}

function urlOf(reference: string, before: string, bases: ScriptBases): URL | undefined {
  if (/[{}]/.test(reference)) return undefined;
  if (ABSOLUTE.test(reference)) return resolveUrl(reference, bases.document);
  if (!RELATIVE.test(reference)) return undefined;

  const hasFolder = reference.includes('/');
  if (REQUEST.test(before) || (hasFolder && LIKELY_REQUEST.test(before))) {
    return resolveUrl(reference, bases.document);
  }
  if (!SCRIPT_FILE.test(reference) || reference.includes('node_modules/')) return undefined;
  if (reference.startsWith('.')) return IMPORT.test(before) ? resolveUrl(reference, bases.script) : undefined;
  return hasFolder ? resolveUrl(reference, publicPathOf(reference, bases)) : undefined;
}

/** Bundlers list chunks from their output folder: `/app/assets/a.js` means `/app/` by `assets/b.js`. */
function publicPathOf(chunk: string, { script, document }: ScriptBases): URL {
  const at = script.pathname.lastIndexOf(`/${chunk.slice(0, chunk.indexOf('/'))}/`);
  return at === -1 ? document : new URL(script.origin + script.pathname.slice(0, at + 1));
}
