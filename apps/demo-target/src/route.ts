import type { IncomingHttpHeaders } from 'node:http';
import type { Weakness } from './weaknesses.js';

export interface Visit {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
  /** The optional parts that the start page links to. */
  sections: { path: string; title: string }[];
  /** Whether a weakness is switched on at this moment. */
  has: (weakness: Weakness) => boolean;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** Handlers by exact path. One that returns nothing answers 404. */
export type Routes = Record<string, (visit: Visit) => Reply | undefined>;

export const reply = (mediaType: string, body: string, status = 200): Reply => ({
  status,
  headers: { 'content-type': `${mediaType}; charset=utf-8` },
  body,
});

export const json = (value: unknown, status = 200): Reply =>
  reply('application/json', JSON.stringify(value), status);

export const redirect = (location: string): Reply => ({ status: 302, headers: { location }, body: '' });

export const withHeaders = (base: Reply, headers: Record<string, string>): Reply => ({
  ...base,
  headers: { ...base.headers, ...headers },
});

/** The fields of a body in JSON, or none. */
export function fieldsIn(body: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(body) as object) };
  } catch {
    return {};
  }
}
