import { DEFAULT_ENGINE, type Engine } from '@sortie/contracts';
import type { Settings } from '../settings.js';

export function enginesOf(settings: Settings): Engine[] {
  const { SVC_SCAN_IMAGE_REF: imageRef, SVC_SCAN_IMAGE_DIGEST: imageDigest } = settings;
  return imageDigest ? [{ name: DEFAULT_ENGINE, imageRef, imageDigest }] : [];
}
