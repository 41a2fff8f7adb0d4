import type { Area } from './area.js';
import { pantry } from './pantry/index.js';

export const AREAS: Record<string, Area> = { pantry };

export function openArea(name: string) {
  const area = AREAS[name];
  if (!area) throw new Error(`"${name}" is not one of: ${Object.keys(AREAS).join(', ')}.`);
  return { path: `/${name}/`, title: area.title, answer: area.open() };
}

export type OpenArea = ReturnType<typeof openArea>;
