import { describe, expect, test } from '@jest/globals';
import { BUILT_IN_ON_REQUEST, BUILT_IN_SCANNER } from '../test-support/evidence.js';
import { CATALOGUE_DIGEST, FRAMEWORKS } from './catalogue.js';
import { matchCwe } from './match-cwe.js';

const PUBLISHED = ['owasp-top10', 'owasp-top10-2021', 'owasp-api-top10', 'owasp-asvs', 'cwe-top25'];
const LABELLED = ['pci-dss', 'soc2', 'iso-27001', 'hipaa', 'gdpr'];

const INJECTION = [78, 79, 89, 94];

const byId = (id) => FRAMEWORKS.find((framework) => framework.id === id);
const controlsOf = (id, cwe) => matchCwe(byId(id), `CWE-${cwe}`).map(({ control }) => control.id);
const unmapped = (id, cwes) => cwes.filter((cwe) => controlsOf(id, cwe).length === 0);

describe('the catalogue', () => {
  test('has the eleven frameworks in order, and a digest', () => {
    expect(FRAMEWORKS.map(({ id }) => id)).toEqual([...PUBLISHED, 'nist-800-53', ...LABELLED]);
    expect(CATALOGUE_DIGEST).toMatch(/^[0-9a-f]{64}$/);
  });

  test('says which mappings are published and which are model-labelled', () => {
    const kindsOf = (id) => byId(id).sources.map(({ kind }) => kind);

    for (const id of PUBLISHED) expect(kindsOf(id)).toEqual(['published']);
    for (const id of LABELLED) expect(kindsOf(id)).toEqual(['model-labelled']);
    expect(kindsOf('nist-800-53')).toEqual(['published', 'model-labelled']);
  });

  test('maps injection everywhere but the API Top 10, which has no category for it', () => {
    const gaps = FRAMEWORKS.filter(({ id }) => unmapped(id, INJECTION).length > 0);

    expect(gaps.map(({ id }) => id)).toEqual(['owasp-api-top10']);
    expect(gaps[0].scope).toContain('injection');
  });

  test.each(['owasp-top10', 'nist-800-53', ...LABELLED])("%s maps the built-in scanner's CWEs", (id) => {
    expect(unmapped(id, [...BUILT_IN_SCANNER, ...BUILT_IN_ON_REQUEST])).toEqual([]);
  });

  // Cookie flags, CORS, certificates and exposed files all descend from CWE-284, Improper Access Control.
  test.each([
    ['pci-dss', ['7.2.2', '7.3.2', '8.3.1']],
    ['soc2', ['CC6.3']],
    ['iso-27001', ['A.5.15', 'A.8.2', 'A.8.3']],
    ['hipaa', ['164.312(a)(1)']],
    ['nist-800-53', ['AC-3', 'AC-6', 'IA-2', 'IA-8']],
  ])('%s does not let a default scan vouch for access control', (id, accessControls) => {
    const reached = BUILT_IN_SCANNER.flatMap((cwe) => controlsOf(id, cwe));

    expect(byId(id).controls.map((control) => control.id)).toEqual(expect.arrayContaining(accessControls));
    expect(reached.filter((control) => accessControls.includes(control))).toEqual([]);
  });

  test.each([
    ['owasp-top10', 1336, ['A05:2025']],
    ['owasp-top10', 530, ['A01:2025']],
    ['cwe-top25', 564, ['CWE-89']],
    ['nist-800-53', 693, ['CM-6']],
    ['pci-dss', 564, ['6.2.4']],
    ['pci-dss', 319, ['4.2.1']],
    ['iso-27001', 541, ['A.8.4', 'A.8.12']],
  ])('%s counts CWE-%i against %j', (id, cwe, controls) => {
    expect(controlsOf(id, cwe)).toEqual(controls);
  });
});
