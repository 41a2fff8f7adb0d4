import { severityOf } from '../output/to-finding.js';
import { CHECKS } from './index.js';

/** Every rule of the built-in scanner, for the reference page. */
export const RULES = CHECKS.flatMap(({ rules }) => rules).map((rule) => ({
  ...rule,
  severity: severityOf(rule),
}));
