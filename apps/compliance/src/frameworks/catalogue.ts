import { frameworkId, SCORING_METHOD } from '@sortie/contracts';
import { sha256 } from '@sortie/service-kit';
import { CWE_PARENTS } from './cwe-parents.js';
import { type Framework, frameworkSchema, readData } from './framework.js';
import { TESTS } from './required-tests.js';

export const FRAMEWORKS: readonly Framework[] = frameworkId.options.map((id) =>
  readData(id, frameworkSchema),
);

/** Tells when a stored posture is stale. It hashes the parsed data, so reformatting a file changes nothing. */
export const CATALOGUE_DIGEST = sha256(JSON.stringify([SCORING_METHOD, FRAMEWORKS, TESTS, [...CWE_PARENTS]]));
