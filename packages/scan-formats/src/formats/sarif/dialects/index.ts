import type { Fields } from '../../../syntax/json-values.js';
import type { Dialect } from './dialect.js';
import { grype } from './grype.js';
import { snykContainer, snykOpenSource } from './snyk.js';
import { trivy } from './trivy.js';

/** By the driver's name. Snyk Code and Snyk IaC report code, and need none. */
const DIALECTS = new Map<string, (run: Fields) => Dialect>([
  ['trivy', trivy],
  ['grype', grype],
  ['snyk open source', snykOpenSource],
  ['snyk container', snykContainer],
]);

export const dialectOf = (driver: string, run: Fields): Dialect | undefined =>
  DIALECTS.get(driver.toLowerCase())?.(run);
