/** Every sample holds these, and no result may. */
export const SECRETS = ['c00kie5ecret', 'b3arer5ecret', 'qu3ry5ecret', 'b0dy5ecret'];

const URL_WITH_TOKEN = 'https://shop.test/search?q=1&token=qu3ry5ecret';
const REQUEST = [
  'POST /search?q=1&token=qu3ry5ecret HTTP/1.1',
  'Cookie: sid=c00kie5ecret',
  'Authorization: Bearer b3arer5ecret',
  '',
  '{"password":"b0dy5ecret"}',
].join('\n');
const PROSE = 'The café’s page repeats c00kie5ecret.';
export const VECTOR = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N';

const json = (value) => JSON.stringify(value, null, 2);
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
const SARIF_RESULTS = [
  {
    ruleId: 'xss',
    message: { text: PROSE },
    webRequest: { target: URL_WITH_TOKEN, body: { text: REQUEST } },
  },
  { ruleId: 'eval', level: 'error', message: { text: 'Avoid eval' }, locations: inFile('src/a.js', 9) },
  { ruleId: 'eval', level: 'note', message: { text: 'Avoid eval' }, locations: inFile('src/a.js', 10) },
];

export const nucleiResult = (fields = {}) => ({
  'template-id': 'git-config',
  info: { name: 'Git config', severity: 'medium' },
  type: 'http',
  'matched-at': 'https://shop.test/.git/config',
  ...fields,
});
const NUCLEI_RESULTS = [
  nucleiResult({
    'template-id': 'xss',
    info: {
      name: 'Reflected XSS',
      severity: 'high',
      description: PROSE,
      remediation: 'Encode it.',
      reference: ['https://docs.test/xss'],
      classification: { 'cwe-id': ['cwe-79'], 'cvss-metrics': VECTOR, 'cvss-score': 6.1 },
    },
    'matched-at': URL_WITH_TOKEN,
    request: REQUEST,
    'curl-command': `curl -H 'Cookie: sid=c00kie5ecret' '${URL_WITH_TOKEN}'`,
  }),
  nucleiResult(),
  nucleiResult({ 'template-id': 'old-ssh', type: 'tcp', 'matched-at': 'shop.test:22' }),
];

export const zapJson = (alerts) => ({
  '@version': '2.16.1',
  site: [{ alerts, '@name': 'https://shop.test' }],
});
const ZAP_ALERTS = [
  {
    instances: [
      {
        uri: URL_WITH_TOKEN,
        method: 'POST',
        param: 'q',
        evidence: '<b>',
        otherinfo: PROSE,
        requestheader: REQUEST,
      },
    ],
    pluginid: '40012',
    name: 'Cross Site Scripting (Reflected)',
    riskcode: '3',
    desc: '<p>Input &amp; output.</p><p>Remove the <script> element.</p>',
    solution: '<p>Encode it.</p>',
    reference: '<p>https://docs.test/a</p><p>https://docs.test/b</p>',
    cweid: '79',
  },
  {
    instances: ['a', 'b'].map((page) => ({ uri: `https://shop.test/${page}`, method: 'GET' })),
    pluginid: '10021',
    name: 'X-Content-Type-Options Header Missing',
    riskcode: '1',
  },
];
const zapAlertXml = ({ instances, ...alert }) =>
  `<alertitem><instances>${instances.map((one) => `<instance>${elements(one)}</instance>`).join('\n')}</instances>
${elements(alert)}</alertitem>`;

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
const notUtf8 = Buffer.concat([Buffer.from(`${REQUEST}\n`), Buffer.from([0xff, 0, 0xc3])]).toString('base64');
const BURP_ISSUES = [
  burpIssue(
    {
      location: '/search [q parameter]',
      issueDetail: `<b>${PROSE}</b>`,
      remediationBackground: '<p>Encode it.</p>',
      references: '<ul><li><a href="https://docs.test/xss">XSS</a></li></ul>',
      vulnerabilityClassifications: '<ul><li>CWE-79: XSS</li><li>CWE-116: Encoding</li></ul>',
    },
    `<requestresponse><request base64="true"><![CDATA[${notUtf8}]]></request></requestresponse>`,
  ),
  burpIssue({ location: '/search [Referer HTTP header]' }),
  burpIssue({ type: '16777472', name: 'TLS certificate', path: '/', severity: 'Information' }),
];

const CSV_ROWS = [
  `Reflected XSS,High,${URL_WITH_TOKEN},79,6.1,${PROSE},"${REQUEST.replaceAll('"', '""')}",TRUE`,
  'Old server,Low,shop.test:8080,,,,,TRUE',
  'Open redirect,Medium,https://shop.test/go,601,4.7,"Anywhere, at all",,FALSE',
];

const EXPORTED = [
  { title: 'Reflected XSS', affectedUrl: URL_WITH_TOKEN, locations: [URL_WITH_TOKEN], evidence: REQUEST },
  { title: 'No HSTS', scope: 'site', userStatus: 'accepted_risk', note: 'See ?token=qu3ry5ecret' },
  { title: 'Café', scope: 'code', affectedUrl: 'src/a.js', line: 3, anchor: '#1' },
].map((fields) => ({ tool: 'default', severity: 'low', affectedUrl: 'https://shop.test/', ...fields }));

/** Each gives a file with three results. `arrange` may put them in another order. */
export const SAMPLES = {
  sarif: (arrange) => json(sarif(arrange(SARIF_RESULTS))),
  'nuclei-jsonl': (arrange) =>
    `${arrange(NUCLEI_RESULTS)
      .map((result) => JSON.stringify(result))
      .join('\n')}\n`,
  'nuclei-json': (arrange) => json(arrange(NUCLEI_RESULTS)),
  'zap-json': (arrange) => json(zapJson(arrange(ZAP_ALERTS))),
  'zap-xml': (arrange) => `<?xml version="1.0"?>
<OWASPZAPReport version="2.16.1"><site name="https://shop.test"><alerts>
${arrange(ZAP_ALERTS).map(zapAlertXml).join('\n')}
</alerts></site></OWASPZAPReport>
`,
  'burp-xml': (arrange) => burpXml(arrange(BURP_ISSUES)),
  csv: (arrange) =>
    `Title,Severity,Url,CweId,CVSS Score,Description,Evidence,Active\n${arrange(CSV_ROWS).join('\n')}\n`,
  'sortie-json': (arrange) => json({ format: 'sortie-findings', version: 1, findings: arrange(EXPORTED) }),
};

export const sample = (format) => SAMPLES[format]((results) => results);
