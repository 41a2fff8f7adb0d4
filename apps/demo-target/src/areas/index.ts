import type { Area, AreaOptions } from './area.js';
import { blends } from './blends/index.js';
import { labels } from './labels/index.js';
import { pantry } from './pantry/index.js';
import { provider } from './provider/index.js';
import { reading } from './reading/index.js';
import { staff } from './staff/index.js';
import { trade } from './trade/index.js';

export const AREAS: Record<string, Area> = { blends, labels, pantry, provider, reading, staff, trade };

export function openArea(name: string, options: AreaOptions) {
  const area = AREAS[name];
  if (!area) throw new Error(`"${name}" is not one of: ${Object.keys(AREAS).join(', ')}.`);
  return { path: `/${name}/`, title: area.title, answer: area.open(options) };
}

export type OpenArea = ReturnType<typeof openArea>;
