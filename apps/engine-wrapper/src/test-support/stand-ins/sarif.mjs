// A scanner with one rule, which takes everything from the wrapper's variables and writes SARIF.
// It tests the target, or the path that it is given.
import { writeFileSync } from 'node:fs';
import { viaProxy } from '../via-proxy.mjs';

const { SORTIE_TARGET: target, SORTIE_PROXY: proxy, SORTIE_REPORT: report } = process.env;
const uri = new URL(process.argv[2] ?? target, target).href;
if (uri !== target) await viaProxy(proxy, target);
const { body } = await viaProxy(proxy, uri);

const locations = [{ physicalLocation: { artifactLocation: { uri } } }];
const run = {
  tool: { driver: { name: 'Probe', rules: [{ id: 'debug' }] } },
  invocations: [{ executionSuccessful: true }],
  artifacts: [{ location: { uri }, roles: ['analysisTarget'] }],
  results: body.includes('Debug') ? [{ ruleId: 'debug', message: { text: 'Debug mode' }, locations }] : [],
};
writeFileSync(report, JSON.stringify({ version: '2.1.0', runs: [run] }));
