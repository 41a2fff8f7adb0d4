import { readFileSync } from 'node:fs';
import { runAsProcess, sha256, withoutBlanks } from '@sortie/service-kit';
import { startOrchestrator } from './service.js';

await runAsProcess(({ env }) => {
  const { SVC_BUILT_IN_ENGINE_FILE: builtInEngine, ...given } = withoutBlanks(env);
  // The image names the engine that its release's runners have, which is the default unless the operator pins another.
  if (builtInEngine && !given.SVC_SCAN_IMAGE_REF)
    given.SVC_SCAN_IMAGE_DIGEST ??= `sha256:${sha256(readFileSync(builtInEngine, 'utf8'))}`;
  return startOrchestrator({ env: given });
});
