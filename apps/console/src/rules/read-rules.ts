import type { RuleChanges, TargetRules } from '@sortie/contracts';
import { type FormValues, toLocalInput } from '../ui/form-values';

export type TestingWindow = NonNullable<TargetRules['testingWindows']>[number];

/** The form shows every rule, so an empty field removes its rule. */
export function readRules(values: FormValues, windows: TestingWindow[], before: TargetRules): RuleChanges {
  const lines = (name: string) => orNull(values.lines(`rules.${name}`));
  return {
    seedUrls: lines('seedUrls'),
    excludePaths: lines('excludePaths'),
    previewHosts: orNull(values.list('rules.previewHosts')),
    externalHosts: orNull(values.list('rules.externalHosts')),
    openApiUrl: values.optional('rules.openApiUrl') ?? null,
    maxRequestsPerSecond: values.number('rules.maxRequestsPerSecond') ?? null,
    maxMinutes: values.number('rules.maxMinutes') ?? null,
    requireLogin: values.isChecked('rules.requireLogin') || null,
    activeTesting: values.isChecked('rules.activeTesting') || null,
    testingWindows: orNull(windows),
    authorization: readAuthorization(values, before.authorization?.expiresAt),
  };
}

const orNull = <Item>(items: Item[]): Item[] | null => (items.length > 0 ? items : null);

function readAuthorization(values: FormValues, expiredBefore: string | undefined) {
  const expiry = 'rules.authorization.expiresAt';
  const authorization = {
    by: values.text('rules.authorization.by'),
    reference: values.optional('rules.authorization.reference'),
    // The field shows no seconds, which a save must not drop.
    expiresAt:
      values.optional(expiry) === toLocalInput(expiredBefore) ? expiredBefore : values.timestamp(expiry),
  };
  return Object.values(authorization).some(Boolean) ? authorization : null;
}
