// Stands in for Nuclei 3.10. Its flags, result lines and trace are as in Nuclei's source, and it refuses any
// other flag. Of a template it knows paths, redirects and named word matchers.
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { viaProxy } from '../via-proxy.mjs';

const WITH_VALUE =
  'list proxy templates update-template-dir type template-id exclude-tags rate-limit rate-limit-duration concurrency payload-concurrency timeout trace-log';
const SWITCHES =
  'no-interactsh disable-update-check no-httpx no-stdin disable-clustering no-mhe jsonl silent no-color omit-template';

const typed = (names, type) => names.split(' ').map((name) => [name, { type }]);
const { values: flags } = parseArgs({
  args: process.argv.slice(2).map((argument) => argument.replace(/^-(?=\w)/, '--')),
  options: Object.fromEntries([...typed(WITH_VALUE, 'string'), ...typed(SWITCHES, 'boolean')]),
});
if (!/^\d+$/.test(flags['rate-limit']) || !/^\d+m?s$/.test(flags['rate-limit-duration'])) process.exit(2);

const firstLine = (file) => readFileSync(file, 'utf8').split('\n')[0];
const base = firstLine(flags.list).replace(/\/$/, '');
const proxy = existsSync(flags.proxy) ? firstLine(flags.proxy) : flags.proxy;

async function fetchPage(url, follows) {
  const reply = await viaProxy(proxy, url);
  const next = follows && reply.headers.location;
  return next ? fetchPage(new URL(next, url).href, follows) : { ...reply, url };
}

for (const file of readdirSync(flags.templates)) {
  const template = join(flags.templates, file);
  const source = readFileSync(template, 'utf8');
  const [id, name, severity, tags] = ['id', 'name', 'severity', 'tags'].map(
    (key) => new RegExp(`${key}: (.*)`).exec(source)[1],
  );
  if (flags['template-id']?.split(',').includes(id) === false) continue;
  if (flags['exclude-tags'].split(',').includes(tags)) continue;

  for (const [, path] of source.matchAll(/\{\{BaseURL\}\}([^']*)/g)) {
    const page = await fetchPage(base + path, source.includes('redirects: true')).catch((error) => ({
      error,
    }));
    const trace = { template, type: 'http', input: base + path, error: page.error?.message ?? 'none' };
    appendFileSync(flags['trace-log'], `${JSON.stringify(trace)}\n`);

    for (const [, matcher, word] of source.matchAll(/(?:name: (\S+)\s+)?words: \['(.*)'\]/g)) {
      if (!page.body?.includes(word)) continue;
      const result = {
        'template-id': id,
        'template-path': template,
        info: { name, severity, tags: [tags] },
        'matcher-name': matcher,
        type: 'http',
        url: base,
        'matched-at': page.url,
        response: page.body,
        'matcher-status': true,
      };
      console.log(JSON.stringify(result));
    }
  }
}
