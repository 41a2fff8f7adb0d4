import { nucleiLine, sarif, zapJson } from '@sortie/harness/scanner-files';

const host = (dice) => `${dice.pick(['app', 'API.app', 'bücher'])}${dice.between(0, 1e6)}.example`;
const address = (dice) =>
  dice.pick(['', 'https://', 'HTTP://']) +
  dice.pick([host(dice), host(dice), `${host(dice)}:8443`, '192.0.2.7', '[2001:db8::7]:8080']) +
  dice.pick(['', '/', '/shop/', '/a b/ü?q=1#top']);
const page = (dice) => `https://app.example/${dice.pick(['', 'admin', 'admin/users', 'orders/1', 's?q=1'])}`;
const path = (dice) => dice.pick(['openapi.json', 'docs/start?page=1']);
const among =
  (...choices) =>
  (dice) =>
    dice.pick(choices);

/** Values that pass the checks which a JSON schema cannot express, by the name of the field. */
export const SUGGESTIONS = {
  domain: address,
  scanUrl: address,
  displayUrl: address,
  url: among('https://pr-1.preview.example/'),
  previewHosts: among('pr-*.preview.example', 'localhost:3000'),
  seedUrls: path,
  openApiUrl: path,
  timeZone: among('UTC', 'Europe/Berlin', 'Pacific/Kiritimati', 'Australia/Lord_Howe'),
  engine: among('default'),
  affectedUrl: page,
  urls: page,
  // Few, so that findings come back and are covered.
  ruleId: among('One', 'Two', 'Three'),
  cweId: among('CWE-79', 'cwe 89', '319', 'CWE-999999'),
  cvssVector: among('CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', 'AV:N/AC:L/Au:N/C:P/I:P/A:P'),
  q: among('one', 'app.example', 'CWE-79'),
  page: among(1),
  'Last-Event-ID': among('0', '1', '2', '999'),
};

/** A scanner's file. One in JSON is given as its value, so that any field of it can be spoiled. */
export function aScannerFile(dice, aText) {
  const quoted = () => `"${aText().replaceAll('"', '""')}"`;
  const alert = () => ({
    pluginid: '10020',
    name: aText(),
    riskcode: '2',
    cweid: '79',
    desc: aText(),
    instances: [{ uri: page(dice), method: 'GET', param: aText(), evidence: aText() }],
  });
  return dice.pick([
    () =>
      `Title,Severity,Url,Description,Parameter\n${quoted()},high,${page(dice)},${quoted()},${quoted()}\n`,
    () =>
      JSON.parse(sarif([[aText(), { uri: aText(), snippet: aText(), level: 'error' }]], { tool: aText() })),
    () => JSON.parse(nucleiLine('Two', { 'matcher-name': aText(), request: aText(), response: aText() })),
    () => JSON.parse(zapJson([alert()])),
  ])();
}
