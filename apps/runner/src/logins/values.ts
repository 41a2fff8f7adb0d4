import { MIN_SECRET_LENGTH } from '@sortie/domain';
import { z } from 'zod';

export const text = z.string().trim().min(1);
export const headerName = text.toLowerCase().regex(/^[\w!#$%&'*+.^`|~-]+$/, "Use a header's name");
export const inHeader = text.regex(/^[ -~]+$/, 'Use printable ASCII, which is all that a header can carry');

/** The value itself, or `{"env": "NAME"}`. */
export const sourced = (value: z.ZodString) =>
  z.preprocess((given, context) => {
    const name = z.strictObject({ env: z.string() }).safeParse(given).data?.env;
    // JSON has already rounded a larger number.
    const isExact = typeof given === 'number' && Math.abs(given) <= Number.MAX_SAFE_INTEGER;
    if (name === undefined) return isExact ? String(given) : given;
    // A shell may have put the variable's value in place of its name.
    const variable = /^[A-Z]+(_[A-Z\d]+)*$/.test(name) ? `The environment variable ${name}` : 'Its variable';
    if (!process.env[name]) context.addIssue(`${variable} is not set`);
    return process.env[name];
  }, value);

export const TOO_SHORT = `Use at least ${MIN_SECRET_LENGTH} characters, or it cannot be masked`;
export const secret = (value = z.string()) => sourced(value.min(MIN_SECRET_LENGTH, TOO_SHORT));
