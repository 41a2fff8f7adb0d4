import { covered, found } from './factories.js';

/** Events for a check that ran. Its CWE is its rule too. */
export const testedFor = (...cwes) =>
  covered('', { rules: cwes.map((cwe) => ({ ruleId: `CWE-${cwe}`, cweId: `CWE-${cwe}` })) });

/** What such a check finds. */
export const weakness = (title, cwe, severity = 'medium', fields = {}) =>
  found(title, { ruleId: `CWE-${cwe}`, cweId: `CWE-${cwe}`, severity, ...fields });

// The manual's example: five categories of the OWASP Top 10 are tested, and injection fails.
export const FIVE_CATEGORIES = testedFor(601, 639, 862, 614, 942, 319, 327, 79, 89, 209);
export const XSS = weakness('XSS', 79, 'high');

/** The routes of `compliance` or `badges`, called for the test's own target. */
export const forOwnTarget = (own, group) =>
  new Proxy(
    {},
    { get: (_, name) => (input) => own.account.api[group][name]({ targetId: own.target.id, ...input }) },
  );
