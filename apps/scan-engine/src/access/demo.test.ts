import { expect, test } from '@jest/globals';
import { ACCESS_WEAKNESSES, startDemoTarget, TRADERS } from '@sortie/demo-target';
import { scan } from '../test-support/engine.js';
import { bearer, exposuresIn, isOfAccess } from '../test-support/identities.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';

test("finds the trade area's weaknesses by reading, and proves their fixes unless it is broken", async () => {
  const demo = await startDemoTarget({ areas: ['trade'] });
  const [credentials, ...otherCredentials] = Object.entries(TRADERS).map(([label, { token }]) =>
    bearer(demo.url, label, token, '/trade/me'),
  );
  const scanTrade = (options) => scan(`${demo.url}/trade/`, { credentials, otherCredentials, ...options });
  try {
    const first = await scanTrade();
    expect(exposuresIn(first)).toEqual([
      'CWE-306 /trade/invoices/4101 (ines)',
      'CWE-306 /trade/invoices/4107 (ines)',
      'CWE-639 /trade/orders/4101 (ines + omar)',
      'CWE-639 /trade/orders/4104 (ines + omar)',
      'CWE-639 /trade/orders/4107 (ines + omar)',
      'CWE-862 /trade/admin/customers (ines + petra)',
    ]);
    expect(first.stdout).not.toMatch(/kettle\.invalid|quay lane|assam|euros/i);
    expect(demo.log.filter(({ method, body }) => method !== 'GET' && !body.includes('__schema'))).toEqual([]);

    const memory = memoryOf(first);
    const findings = memory.findings.filter(isOfAccess);
    const verdicts = async (isRetest) => {
      const result = await scanTrade({ ...memory, findings, isRetest });
      return [...new Set(findings.map((known) => verdictOf(result, known)))];
    };
    expect(await verdicts(true)).toEqual(['still_present']);
    for (const id of ACCESS_WEAKNESSES) demo.setWeakness(id, false);
    expect(await verdicts(true)).toEqual(['fixed']);
    expect(await verdicts(false)).toEqual(['fixed']);

    demo.setBroken('/trade/orders');
    const broken = await scanTrade({ ...memory, findings, isRetest: true });
    const orders = findings.find(({ cweId }) => cweId === 'CWE-639');
    expect(verdictOf(broken, orders)).toBe('inconclusive');
    expect(broken.reasonFor(orders)).toContain('its owner is not served it');
  } finally {
    await demo.close();
  }
});
