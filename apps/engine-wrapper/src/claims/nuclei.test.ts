import { expect, test } from '@jest/globals';
import { nucleiClaims } from './nuclei.js';
import { NoCoverage } from './run.js';

test("Nuclei's SARIF shows no coverage", async () => {
  await expect(nucleiClaims({ format: 'sarif' })).rejects.toThrow(NoCoverage);
});
