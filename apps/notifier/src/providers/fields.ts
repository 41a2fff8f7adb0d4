import { isStorable } from '@sortie/domain';
import { z } from 'zod';

export const line = (maxLength: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .refine((text) => isStorable(text) && !/\p{Cc}/u.test(text), 'Remove line breaks and control characters');

export const httpsUrl = line(2000).refine((url) => URL.parse(url)?.protocol === 'https:', {
  error: 'Use a URL that starts with https://',
  abort: true,
});

/** As browsers check it, which allows the host of a private mail server. */
export const emailAddress = line(254).regex(z.regexes.html5Email, 'Use a bare email address');
