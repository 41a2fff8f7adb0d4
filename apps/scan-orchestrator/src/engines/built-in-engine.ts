import { readFileSync } from 'node:fs';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { type Environment, sha256, withoutBlanks } from '@sortie/service-kit';

/** Unless the operator pins a default engine, it is the built-in one, which every runner of this release has. */
export function withBuiltInEngine(env: Environment): Environment {
  const given = withoutBlanks(env);
  if (given.SVC_SCAN_IMAGE_REF) return given;
  return { SVC_SCAN_IMAGE_DIGEST: `sha256:${sha256(readFileSync(ENGINE_FILE, 'utf8'))}`, ...given };
}
