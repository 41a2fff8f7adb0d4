import type { Area } from './area.js';

export const AREAS: Record<string, Area> = {};

export function openArea(name: string) {
  const area = AREAS[name];
  if (!area) throw new Error(`"${name}" is not one of: ${Object.keys(AREAS).join(', ')}.`);
  return { path: `/${name}/`, title: area.title, answer: area.open() };
}

export type OpenArea = ReturnType<typeof openArea>;
