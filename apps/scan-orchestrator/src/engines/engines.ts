import { DEFAULT_ENGINE, type Engine, routes } from '@sortie/contracts';
import { invalid, ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { Scan } from '../generated/client.js';
import type { Settings } from '../settings.js';

export function enginesOf(settings: Settings): Engine[] {
  const {
    SVC_SCAN_IMAGE_REF: imageRef,
    SVC_SCAN_IMAGE_DIGEST: imageDigest,
    SVC_SCAN_ENGINES: named,
  } = settings;
  return imageDigest ? [{ name: DEFAULT_ENGINE, imageRef, imageDigest }, ...named] : named;
}

export const listEngines = operation(routes.scans.listEngines, (_, { settings }) => ({
  engines: enginesOf(settings),
}));

export const findEngine = (settings: Settings, name: string): Engine | undefined =>
  enginesOf(settings).find((engine) => engine.name === name);

/** Only the engine that found something can show that it is fixed, so a retest has no choice. */
export function chooseEngine(
  settings: Settings,
  asked: string | undefined,
  parent: Scan | undefined,
): string {
  if (parent) {
    if (asked === undefined || asked === parent.engine) return parent.engine;
    throw invalid('engine', `A retest uses its parent's engine, which is "${parent.engine}"`);
  }
  if (asked === undefined || asked === DEFAULT_ENGINE) return DEFAULT_ENGINE;
  if (findEngine(settings, asked)) return asked;

  const known = enginesOf(settings).map(({ name }) => name);
  const advice = known.length > 0 ? `Use one of: ${known.join(', ')}` : 'Ask your operator to pin one';
  throw invalid('engine', `There is no engine named "${asked}". ${advice}`);
}

export const engineNotPinned = (name: string): ServiceError =>
  new ServiceError(
    'image_not_configured',
    name === DEFAULT_ENGINE
      ? 'No scan image is pinned. Ask your operator to set SVC_SCAN_IMAGE_DIGEST.'
      : `The engine "${name}" is no longer pinned. Ask your operator to add it to SVC_SCAN_ENGINES.`,
  );
