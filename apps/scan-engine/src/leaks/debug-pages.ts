import type { Tag } from '@sortie/engine-kit';
import type { Page } from '../http/page.js';
import { headingsOf, type Html, inlineScriptsOf } from '../markup/html.js';
import { isApiDescription, mayBeJson } from './json-replies.js';
import { mayBePassword } from './placeholders.js';

// Each sign needs the tool's own markup beside its words, so that an article about it is not taken for it.

export interface DebugPage {
  /** Such as `the output of phpinfo()`. */
  kind: string;
  /** It runs code, or shows the requests of others with their cookies. */
  isGrave?: boolean;
}

interface Sign extends DebugPage {
  title: RegExp;
  has: (html: Html) => boolean;
}

const withTag =
  (wanted: string, fits: (tag: Tag) => boolean) =>
  ({ tags }: Html): boolean =>
    tags.some((tag) => tag.name === wanted && fits(tag));

const withText = (name: string, text: RegExp) => withTag(name, (tag) => text.test(tag.text.trim()));

const withAttribute = (name: string, attribute: string, value: RegExp) =>
  withTag(name, ({ attributes }) => value.test(attributes.get(attribute) ?? ''));

const withScript = (source: RegExp) => (html: Html) => inlineScriptsOf(html).some((it) => source.test(it));

const withAll =
  (...signs: Sign['has'][]) =>
  (html: Html): boolean =>
    signs.every((has) => has(html));

const PAGES: Sign[] = [
  {
    kind: 'the output of phpinfo()',
    title: /^(PHP \S+ - )?phpinfo\(\)$/,
    has: withAttribute('td', 'class', /^e$/),
  },
  { kind: "Apache's server-status", title: /^Apache Status$/, has: withText('dt', /^Server uptime:/) },
  { kind: "Apache's server-info", title: /^Server Information$/, has: withText('h1', /^Apache Server Info/) },
  { kind: "Go's pprof index", title: /^\/debug\/pprof\/$/, has: withAttribute('a', 'href', /^goroutine\?/) },
  {
    kind: "Rails's list of routes",
    title: /^Routes$/,
    has: withAll(withAttribute('table', 'id', /^route_table$/), withText('th', /^HTTP Verb$/)),
  },
  {
    kind: "Werkzeug's debug console",
    isGrave: true,
    title: /^Console \/\/ Werkzeug Debugger$/,
    has: withScript(/\bEVALEX = true/),
  },
  {
    kind: "Symfony's profiler",
    isGrave: true,
    title: /^Symfony Profiler$/,
    has: withAttribute('div', 'id', /^collector-(wrapper|content)$/),
  },
  { kind: 'Laravel Telescope', isGrave: true, title: /^Telescope\b/, has: withScript(/window\.Telescope =/) },
  {
    kind: "ELMAH's error log",
    isGrave: true,
    title: /^Error log for .+ on .+ \(Page /i,
    has: withAttribute('link', 'href', /\/stylesheet$/),
  },
  {
    kind: "ASP.NET's request trace",
    isGrave: true,
    title: /^Application Trace$/,
    has: withAttribute('span', 'class', /^tracecontent$/),
  },
];

/** Not parsed, since a large one is cut off. */
const DOCUMENTS = Object.entries({
  "Spring Boot's environment": /^\s*\{\s*"activeProfiles"\s*:\s*\[[^]{0,1000}"propertySources"\s*:\s*\[\s*\{/,
  "Spring Boot's system environment": /^\s*\{\s*"profiles"\s*:\s*\[[^]*"systemEnvironment"\s*:\s*\{/,
  "Go's expvar variables": /^\s*\{(?=[^]*\n"cmdline": \[)[^]*\n"memstats": \{/,
  "a process's environment": /^(?=[^]*"PATH"\s*:\s*"\/[\w/.-]*:\/)[^]*"(?:HOME|PWD|HOSTNAME)"\s*:\s*"/,
});

const TOOLBARS = Object.entries({
  'Django Debug Toolbar': withAttribute('div', 'id', /^djDebug$/),
  'Flask-DebugToolbar': withAttribute('div', 'id', /^flDebug$/),
  "Symfony's debug toolbar": withAttribute('div', 'id', /^sfwdt[\da-f]{6,13}$/),
  "Yii's debug toolbar": withAttribute('div', 'id', /^yii-debug-toolbar$/),
  "CodeIgniter's debug toolbar": withAttribute('script', 'id', /^debugbar_loader$/),
  "CakePHP's DebugKit": withAttribute('script', 'id', /^__debug_kit(_script)?$/),
  'PHP Debug Bar': withScript(/^[ \t]*var phpdebugbar = new PhpDebugBar\./m),
  "Rails's web console": withTag('div', ({ attributes }) =>
    ['data-mount-point', 'data-session-id', 'data-prompt-label'].every((name) => attributes.has(name)),
  ),
});

export function debugPageIn(page: Page): DebugPage | undefined {
  const { html, text } = page;
  if (mayBeJson(page) && !isApiDescription(page)) {
    const kind = DOCUMENTS.find(([, form]) => form.test(text))?.[0];
    return kind ? { kind } : undefined;
  }
  if (!html) return undefined;
  const headings = headingsOf(html);
  return PAGES.find(({ title, has }) => headings.some((heading) => title.test(heading)) && has(html));
}

export const toolbarsIn = (html: Html): string[] =>
  TOOLBARS.flatMap(([name, has]) => (has(html) ? name : []));

/** A variable in a table's row, or in JSON as Spring Boot or anything else writes it. */
const VARIABLE =
  /(?:[._]password|_PASSWORD|_SECRET)(?:'\])? ?(?:<\/td><td class="v">|" ?: ?(?:\{\s*"value" ?: ?)?")([^\s"<]+) ?["<]/g;

export const showsPassword = ({ text }: Page): boolean =>
  [...text.matchAll(VARIABLE)].some(([, value = '']) => mayBePassword(value));
