// Stands in for zap-baseline.py of ZAP 2.17. Its options, exit codes, list of rules and report are as in ZAP's
// source, and it refuses any other option. Like ZAP, it spiders from the root and follows every link.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { viaProxy } from '../via-proxy.mjs';

const RULES = [
  {
    id: '10020',
    alertRef: '10020-1',
    name: 'Missing Anti-clickjacking Header',
    paramOf: ({ status, headers }) => status === 200 && !headers['x-frame-options'] && 'x-frame-options',
  },
  {
    id: '10010',
    alertRef: '10010',
    name: 'Cookie No HttpOnly Flag',
    paramOf: ({ headers }) => headers['set-cookie']?.find((line) => !/httponly/i.test(line))?.split('=')[0],
  },
];

const { values } = parseArgs({
  options: Object.fromEntries([...'tmJz'].map((short) => [short, { type: 'string', short }])),
  args: process.argv.slice(2).join('\0').replace(/-z\0/, '--z=').split('\0'),
});
const { values: zap } = parseArgs({
  options: { silent: { type: 'boolean' }, dir: { type: 'string' }, configfile: { type: 'string' } },
  args: values.z
    .replace(/-Xmx\w+ /, '')
    .split(' ')
    .map((argument) => argument.replace(/^-/, '--')),
});
if (!zap.silent || !/^\d+$/.test(values.m)) process.exit(3);

const config = readFileSync(zap.configfile, 'utf8');
const setting = (key) => new RegExp(`^network.connection.httpProxy.${key}=(.*)`, 'm').exec(config)?.[1];
if (['enabled', 'authEnabled', 'storePass'].some((key) => setting(key) !== 'true')) process.exit(3);
const proxy = `http://${setting('username')}:${setting('password')}@${setting('host')}:${setting('port')}`;

const pages = [];
const queue = new Set([new URL('/', values.t).href]);
for (const uri of queue) {
  const reply = await viaProxy(proxy, uri).catch(() => undefined);
  if (!reply) continue;
  pages.push({ ...reply, uri });
  const links = [...reply.body.matchAll(/href="(.*?)"/g)].map(([, link]) => link);
  for (const link of links.concat(reply.headers.location ?? [])) queue.add(new URL(link, uri).href);
}
if (pages.length === 0) {
  console.log('Automation plan failures:\n\tJob spider failed to access URL');
  process.exit(3);
}

console.log(`Using the Automation Framework\nTotal of ${pages.length} URLs`);
const alerts = RULES.flatMap(({ id, alertRef, name, paramOf }) => {
  const instances = pages
    .filter(paramOf)
    .map((page) => ({ uri: page.uri, method: 'GET', param: paramOf(page) }));
  console.log(
    instances.length > 0 ? `WARN-NEW: ${name} [${id}] x ${instances.length}` : `PASS: ${name} [${id}]`,
  );
  return instances.length > 0
    ? [{ pluginid: id, alertRef, name, riskcode: '2', confidence: '2', instances }]
    : [];
});
// In the image, /zap/wrk leads to HOME too.
const report = { '@programName': 'ZAP', site: [{ '@name': new URL(values.t).origin, alerts }] };
writeFileSync(join(process.env.HOME, values.J), JSON.stringify(report));
process.exit(alerts.length > 0 ? 2 : 0);
