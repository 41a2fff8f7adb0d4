import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const BESIDE_THE_REPOSITORY = fileURLToPath(new URL('../../../../shared/data', import.meta.url));

/** Other people's scanner reports and vectors. Their licences keep them out of the repository. */
const FOLDER = process.env.SORTIE_TEST_DATA ?? BESIDE_THE_REPOSITORY;

/** Tests that read the data are skipped without it. */
export const hasPublicData = existsSync(FOLDER);

export const publicDataPath = (path: string): string => resolve(FOLDER, path);
