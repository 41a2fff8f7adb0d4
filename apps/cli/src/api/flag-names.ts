// The server names its own fields, which mean nothing to someone who typed flags.

const FLAG_OF_FIELD: Partial<Record<string, string>> = {
  acceptedUntil: '--until',
  archived: '--archive',
  category: '--category',
  closeMissing: '--close-missing',
  component: '--component',
  days: '--days',
  dueAt: '--due',
  ecosystem: '--ecosystem',
  enabledEvents: '--event',
  engine: '--engine',
  expiresAt: '--expires',
  format: '--format',
  'license.concurrentJobLimit': '--concurrent-jobs',
  'license.runnerLimit': '--runners',
  'license.targetLimit': '--targets',
  network: '--network',
  note: '--note',
  owner: '--owner',
  q: '--search',
  rateLimitPerMinute: '--rate-limit',
  runnerIds: '--runner',
  scanUrl: '--scan-url',
  tags: '--tag',
  targetTags: '--tag',
  tool: '--tool',
  vulnerabilityId: '--vulnerability-id',
  'rules.authorization.by': '--authorized-by',
  'rules.authorization.expiresAt': '--authorized-until',
  'rules.authorization.reference': '--reference',
  'rules.excludePaths': '--exclude-path',
  'rules.maxMinutes': '--max-minutes',
  'rules.maxRequestsPerSecond': '--max-rate',
  'rules.openApiUrl': '--openapi-url',
  'rules.previewHosts': '--preview-host',
  'rules.seedUrls': '--seed-url',
  'rules.testingWindows': '--testing-window',
};

/** `path` is that of a validation error, which may go on into an item of a list. */
export function flagOfField(path: string): string | undefined {
  const field = path.replace(/\.\d+(\..*)?$/, '');
  const providerField = /^(?:credentials|config)\.(.+)/.exec(field)?.[1];
  return providerField ? `--set ${providerField}` : FLAG_OF_FIELD[field];
}

/** Only the phrases that the server is known to write: most fields' names are also plain words. */
export const withFlagNames = (message: string): string =>
  message
    .replace('rules.previewHosts', 'preview hosts (`sortie targets update --preview-host`)')
    .replace(/\bcloseMissing\b/g, '--close-missing')
    .replace(/\bmodelPreset\b/, '--preset')
    .replace(/\bUse force\b/, 'Use --force');
