import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';

const FORMATS = new URL('../formats/', import.meta.url);

/**
 * The file with this name, less its extension, among the formats' fixtures. Each format has `ID`, with three results of
 * which one says "café", and `ID-reordered`, with the same results in another order.
 */
export function sample(name) {
  const paths = readdirSync(FORMATS, { recursive: true });
  const path = paths.find((each) => each.includes('/fixtures/') && parse(each).name === name);
  if (!path) throw new Error(`No format has the fixture ${name}`);
  return readFileSync(new URL(path, FORMATS), 'utf8');
}

/** The fixtures hold these, and no result may. */
export const SECRETS = ['c00kie5ecret', 'b3arer5ecret', 'qu3ry5ecret', 'b0dy5ecret'];
export const VECTOR = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const elements = (fields) =>
  Object.entries(fields)
    .map(([name, text]) => `<${name}>${escaped(text)}</${name}>`)
    .join('\n');

export const inFile = (uri, startLine, snippet) => [
  { physicalLocation: { artifactLocation: { uri }, region: { startLine, snippet: { text: snippet } } } },
];
export const sarif = (results, { rules = [], ...run } = {}) => ({
  version: '2.1.0',
  runs: [{ results, tool: { driver: { name: 'Lint', rules } }, ...run }],
});

export const nucleiResult = (fields = {}) => ({
  'template-id': 'git-config',
  info: { name: 'Git config', severity: 'medium' },
  type: 'http',
  'matched-at': 'https://shop.test/.git/config',
  ...fields,
});

export const zapJson = (alerts) => ({
  '@version': '2.16.1',
  site: [{ alerts, '@name': 'https://shop.test' }],
});

export const burpIssue = (fields = {}, more = '') =>
  `<issue>${elements({
    type: '2097920',
    name: 'Cross-site scripting (reflected)',
    host: 'https://shop.test',
    path: '/search',
    severity: 'High',
    ...fields,
  })}${more}</issue>`;
export const burpXml = (issues) => `<?xml version="1.1" encoding="UTF-8"?>
<!DOCTYPE issues [
<!ELEMENT issues (issue*)>
<!ATTLIST issues burpVersion CDATA "">
]>
<issues burpVersion="2030.1">
${issues.join('\n')}
</issues>
`;
