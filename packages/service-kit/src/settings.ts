import { z } from 'zod';
import { MINUTE } from './clock.js';
import { SettingsError } from './errors.js';

export type Environment = Record<string, string | undefined>;

/** A variable that is empty counts as unset, since that is how compose files pass one. */
export const withoutBlanks = (env: Environment): Record<string, string> =>
  Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  );

/** Reads the named variables, or refuses with a sentence that names each one at fault. */
export function readSettings<Shape extends z.ZodRawShape>(shape: Shape, env: Environment) {
  const values = withoutBlanks(env);
  const parsed = z.object(shape).safeParse(values);
  if (parsed.success) return parsed.data;

  // Values are never quoted, since many are secrets.
  const problems = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return values[name] === undefined ? `${name} is not set` : `${name} ${message}`;
  });
  throw new SettingsError(`${[...new Set(problems)].join('; ')}.`);
}

export const setting = {
  integer: (min: number, max: number) => {
    const error = `must be a whole number from ${min} to ${max}`;
    return z.coerce.number(error).int(error).min(min, error).max(max, error);
  },
  seconds: (min: number, max: number) => {
    const error = `must be a number of seconds from ${min} to ${max}`;
    return z.coerce.number(error).min(min, error).max(max, error);
  },
  url: (...schemes: string[]) =>
    z.string().refine((url) => schemes.includes(URL.parse(url)?.protocol.slice(0, -1) ?? ''), {
      error: `must be a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    }),
  /** Where people reach Sortie, without the API's prefix. */
  publicUrl: (): z.ZodType<string, string> =>
    setting.url('https', 'http').transform((url) => new URL(url).href.replace(/(\/api)?(\/v1)?\/*$/, '')),
  host: () => z.string().regex(/^[\w.:-]+$/, 'must be a host name or an IP address'),
  secret: () => z.string().regex(/^[!-~]{32,}$/, 'must be at least 32 ASCII characters, with no spaces'),
};

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const commonSettings = {
  SVC_DATABASE_URL: setting
    .url('postgres', 'postgresql')
    .describe('PostgreSQL. Its database name is the prefix of one for each service.'),
  SVC_REDIS_URL: setting.url('redis', 'rediss').describe('Redis.'),
  SVC_NATS_URL: setting.url('nats', 'tls').describe('NATS, with JetStream.'),
  // Seven services with eight each fit PostgreSQL's default limit of 100 connections.
  SVC_DATABASE_POOL_SIZE: setting.integer(3, 1000).default(8).describe('Connections for each replica.'),
  SVC_SWEEP_SECONDS: setting
    .seconds(0.05, MINUTE)
    .default(2)
    .describe('How often leases, deadlines, queues, risk acceptances, schedules and retries are checked.'),
  SVC_METRICS_HOST: setting.host().default('127.0.0.1').describe('The address of the private port.'),
  SVC_METRICS_PORT: setting
    .integer(1, 65535)
    .optional()
    .describe('The private port, for metrics and health checks.'),
  SVC_LOG_LEVEL: z
    .enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`)
    .default('info')
    .describe('The lowest level that is logged.'),
};
