import type { ApiError } from '@sortie/sdk';

/** The server names its own fields, which mean nothing to someone who typed flags. */
const FLAG_OF_FIELD: Partial<Record<string, string>> = {
  acceptedUntil: '--until',
  archived: '--archive',
  closeMissing: '--close-missing',
  dueAt: '--due',
  expiresAt: '--expires',
  format: '--format',
  network: '--network',
  note: '--note',
  owner: '--owner',
  q: '--search',
  scanUrl: '--scan-url',
  tags: '--tag',
  'rules.authorization.by': '--authorized-by',
  'rules.authorization.expiresAt': '--authorized-until',
  'rules.authorization.reference': '--reference',
  'rules.excludePaths': '--exclude-path',
  'rules.maxMinutes': '--max-minutes',
  'rules.maxRequestsPerSecond': '--max-rate',
  'rules.openApiUrl': '--openapi-url',
  'rules.previewHosts': '--preview-host',
  'rules.seedUrls': '--seed-url',
};

export function explainRefusal({ message, details, code, requestId }: ApiError): string {
  if (code === 'unauthorized')
    return 'The server refused the API key. It may be revoked, expired or mistyped.';
  if (code === 'internal_error') return `${message} (Request ${requestId})`;
  if (details.length === 0 || (code !== 'validation_failed' && code !== 'invalid_query')) return message;

  const lines = details.map((detail) => {
    const flag = FLAG_OF_FIELD[detail.path.replace(/\.\d+$/, '')];
    const problem = detail.message.replace(
      'rules.previewHosts',
      'preview hosts (`sortie targets update --preview-host`)',
    );
    return `${flag ? `${flag}: ` : ''}${problem}.`;
  });
  return lines.join('\n');
}
