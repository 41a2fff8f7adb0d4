import type { ApiError } from '@sortie/sdk';
import { flagOfField, withFlagNames } from './flag-names.js';

export function explainRefusal({ message, details, code, requestId }: ApiError): string {
  if (code === 'unauthorized')
    return 'The server refused the API key. It may be revoked, expired or mistyped.';
  if (code === 'internal_error') return `${message} (Request ${requestId})`;
  if (code === 'insufficient_credits') return withFlagNames(message);
  if (details.length === 0 || (code !== 'validation_failed' && code !== 'invalid_query')) return message;

  const lines = details.map((detail) => {
    const flag = flagOfField(detail.path);
    const problem = withFlagNames(detail.message);
    return flag && !problem.includes(flag) ? `${flag}: ${problem}.` : `${problem}.`;
  });
  return lines.join('\n');
}
