import type { Job } from '@sortie/contracts';
import { matchesWildcards } from '@sortie/domain';
import { preflightFailed } from '../jobs/job-ending.js';

export type Image = Pick<Job, 'imageRef' | 'imageDigest'>;

/**
 * A registry and a path, and nothing else: the server chooses this text, and it becomes an argument. A leading dash
 * would make it an option, and `dir:` or `oci:` would make podman read a local path.
 */
const NAME = /^[a-z\d][a-z\d.-]*(?::\d+(?=\/))?(?:\/[a-z\d][a-z\d._-]*)*$|^[a-z\d][a-z\d._-]*$/;
const PATTERN = /^(?<name>[^@]+)(?:@(?<digest>sha256:[\da-f]{64}))?$/;
const PODMAN_TRANSPORT = /^(dir|oci|oci-archive|docker-archive|docker-daemon|containers-storage|sif):/;

export function isImagePattern(pattern: string): boolean {
  const name = PATTERN.exec(pattern)?.groups?.name;
  return name !== undefined && NAME.test(name.replaceAll('*', '0'));
}

/** The `name@digest` to run, provided that the runner's own list allows it. A tag is ignored. */
export function allowedImage({ imageRef, imageDigest }: Image, patterns: readonly string[]): string {
  const name = imageRef.replace(/@sha256:[\da-f]{64}$/, '').replace(/:[\w.-]+$/, '');
  if (!NAME.test(name) || PODMAN_TRANSPORT.test(name)) {
    throw preflightFailed(`The engine's image is not allowed: ${JSON.stringify(imageRef)} is no image name.`);
  }

  const image = `${name}@${imageDigest}`;
  const allows = (pattern: string) => {
    const { name: wanted = '', digest = imageDigest } = PATTERN.exec(pattern)?.groups ?? {};
    return digest === imageDigest && matchesWildcards(name, wanted);
  };
  if (patterns.some(allows)) return image;
  throw preflightFailed(
    `The engine's image is not allowed: ${image} is not in this runner's SVC_RUNNER_ALLOWED_IMAGES. Add it there, or pin another on the server.`,
  );
}
