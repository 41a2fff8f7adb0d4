import type { BrowserStep } from '@sortie/contracts';
import { isHostPattern, matchesHostPattern, MIN_SECRET_LENGTH } from '@sortie/domain';
import { readTotp } from '@sortie/engine-kit';
import { z } from 'zod';
import { secret, sourced, text, TOO_SHORT } from './values.js';

const ACTIONS = ['open', 'click', 'fill', 'press', 'waitFor'] as const;
const MAX_STEPS = 50;

const step = z
  .strictObject({
    open: text.optional(),
    click: text.optional(),
    fill: text.optional(),
    press: z.enum(['Enter', 'Tab', 'Escape', 'Space']).optional(),
    waitFor: text.optional(),
    with: z.enum(['username', 'password', 'code']).optional(),
    value: sourced(z.string()).optional(),
    secret: z.boolean().optional(),
  })
  .transform((given, context): BrowserStep & { isSecret: boolean } => {
    const refuse = (message: string) => {
      context.addIssue(message);
      return z.NEVER;
    };
    const { with: answer, value } = given;
    const [action, second] = ACTIONS.filter((name) => given[name] !== undefined);
    if (!action || second) return refuse(`Give each step one of ${ACTIONS.join(', ')}`);
    const inputs = [answer, value].filter((input) => input !== undefined).length;
    if (action === 'fill' && inputs !== 1) return refuse('Give fill either "with" or "value"');
    if (action !== 'fill' && inputs > 0) return refuse('Only fill takes "with" or "value"');
    if (value === undefined && given.secret !== undefined) return refuse('Only a "value" takes "secret"');

    const isSecret = value !== undefined && given.secret !== false;
    if (isSecret && value.length < MIN_SECRET_LENGTH)
      return refuse(`${TOO_SHORT}. If it is no secret, add "secret": false`);
    return { action, subject: given[action] ?? '', with: answer, value, isSecret };
  });

const totp = sourced(z.string()).transform((pasted, context) => {
  const read = readTotp(pasted);
  if (!read)
    context.addIssue("Give the authenticator's base32 secret or its otpauth://totp/ URL, and not a code");
  return read ?? z.NEVER;
});

export const browserFields = {
  url: text.optional(),
  username: sourced(text).optional(),
  password: secret().optional(),
  totp: totp.optional(),
  steps: z.array(step).max(MAX_STEPS).default([]),
  externalHosts: z
    .array(text.toLowerCase().refine(isHostPattern, 'Use a host, such as sso.example.com or *.example.com'))
    .default([]),
};

type BrowserFields = z.infer<z.ZodObject<typeof browserFields>> & { target: URL };

export function checkBrowserFields(entry: BrowserFields, context: z.RefinementCtx): void {
  const { target, steps, externalHosts } = entry;
  const refuse = (path: PropertyKey[], message: string) =>
    context.addIssue({ code: 'custom', path, message });
  const checkUrl = (path: PropertyKey[], given: string) => {
    const url = URL.parse(given, target.href);
    const isListed =
      url && /^https?:$/.test(url.protocol) && externalHosts.some((host) => matchesHostPattern(url, host));
    if (url?.origin !== target.origin && !isListed)
      refuse(path, "Use a path on the target's origin, or list its host in externalHosts");
  };

  if (steps.length === 0 && entry.password === undefined) refuse(['password'], 'Give a password, or steps');
  if (entry.url !== undefined) checkUrl(['url'], entry.url);
  for (const [index, { action, subject, with: answer }] of steps.entries()) {
    if (action === 'open') checkUrl(['steps', index], subject);
    const source = answer === 'code' ? 'totp' : answer;
    if (source && entry[source] === undefined) refuse(['steps', index], `Needs the entry's ${source}`);
  }
}
