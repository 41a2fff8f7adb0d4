import { Readable } from 'node:stream';
import { userStatus } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import fc from 'fast-check';
import { writeFindings } from '../write-findings.js';

const ID = '01900000-0000-7000-8000-000000000000';
const NOW = '2030-01-31T18:00:00.000Z';

export const SUBJECT = {
  exportedAt: NOW,
  target: { id: ID, domain: 'shop.test', scanUrl: 'https://shop.test:8443/' },
  scanId: null,
};

export const aFinding = (fields = {}) => ({
  id: ID,
  fingerprint: 'v1:abc',
  title: 'Input is reflected',
  severity: 'medium',
  cvssScore: null,
  cvssVector: null,
  cweId: null,
  description: '',
  evidence: '',
  reproduction: [],
  remediation: '',
  affectedUrl: 'https://shop.test:8443/search?q=1',
  locations: [],
  agent: '',
  userStatus: 'open',
  tool: 'default',
  vulnerabilityIds: [],
  component: null,
  affectedVersions: [],
  knownExploited: false,
  knownExploitedSince: null,
  kevDate: null,
  epss: null,
  ruleId: 'reflected-input',
  scope: 'page',
  line: null,
  anchor: null,
  method: null,
  parameter: null,
  note: null,
  acceptedUntil: null,
  presence: 'present',
  firstSeenAt: NOW,
  lastSeenAt: NOW,
  dueAt: null,
  ...fields,
});

export const IN_A_PACKAGE = {
  ...{ tool: 'trivy', ruleId: 'CVE-2030-1111', scope: 'code', affectedUrl: 'package-lock.json' },
  vulnerabilityIds: ['CVE-2030-1111', 'GHSA-aaaa-bbbb-2222'],
  component: {
    name: 'alpha',
    version: '1.10.0',
    fixedVersion: '1.10.2',
    ecosystem: 'npm',
    purl: 'pkg:npm/alpha@1.10.0',
  },
  affectedVersions: ['1.10.0', '1.9.0'],
};

export const written = async (format, findings, subject = SUBJECT) =>
  (await Readable.from(writeFindings(format, subject, Readable.from(findings))).toArray()).join('');

const PIECES = [
  ...['{0}', '{', '}', '[a](https://evil.test)', '\\', '<img>', '`', '# ', '=1', '-', '＝', '"', ','],
  ...[' ', '\n', '\r', '\u001b[2J', '\u202E', '😀', '%', '%zz', ':', '/', '..', 'é', 'x'.repeat(1021)],
];
const hostileText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 });
const visibleText = hostileText.filter((given) => given.trim() !== '');
const PLACES = ['https://shop.test:8443/', 'http://[::1]:3000/', '/', 'host:22', 'file:///', 'C:\\', ''];

export const hostileFindings = fc
  .array(
    fc.record({
      title: visibleText,
      severity: fc.constantFrom(...SEVERITIES),
      cvssScore: fc.option(fc.integer({ min: 0, max: 100 }).map((tenths) => tenths / 10)),
      cweId: fc.constantFrom(null, 'CWE-79'),
      description: hostileText,
      evidence: hostileText,
      remediation: hostileText,
      affectedUrl: fc.tuple(fc.constantFrom(...PLACES), visibleText).map((parts) => parts.join('')),
      userStatus: fc.constantFrom(...userStatus.options),
      ruleId: fc.oneof(fc.constantFrom(null, 'shared'), visibleText),
      scope: fc.constantFrom('page', 'site', 'code'),
      line: fc.option(fc.integer({ min: 1, max: 999 })),
      parameter: fc.option(hostileText),
      note: fc.option(visibleText),
      vulnerabilityIds: fc.array(visibleText, { maxLength: 2 }),
      component: fc.option(
        visibleText.map((name) => ({ ...IN_A_PACKAGE.component, name, fixedVersion: name })),
      ),
    }),
    { maxLength: 8 },
  )
  .map((findings) =>
    findings.map(aFinding).sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
  );
