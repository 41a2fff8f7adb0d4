import type { Fields } from '../../../syntax/json-values.js';
import { dependencyCheck } from './dependency-check.js';
import type { Dialect } from './dialect.js';
import { grype } from './grype.js';
import { osvScanner } from './osv-scanner.js';
import { snykContainer, snykOpenSource } from './snyk.js';
import { trivy } from './trivy.js';

/** By the driver's name. Snyk Code and Snyk IaC report code, and need none. */
const DIALECTS = new Map<string, (run: Fields) => Dialect>([
  ['trivy', trivy],
  ['grype', grype],
  ['snyk open source', snykOpenSource],
  ['snyk container', snykContainer],
  ['osv-scanner', osvScanner],
  ['dependency-check', dependencyCheck],
]);

export const dialectOf = (driver: string, run: Fields): Dialect | undefined =>
  DIALECTS.get(driver.toLowerCase())?.(run);
