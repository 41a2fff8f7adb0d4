import { unescape } from 'node:querystring';
import { KnownSecrets, stringsIn } from '@sortie/domain';
import type { Context } from '../context.js';
import type { Integration } from '../generated/client.js';
import { type ConnectionFields, openFields } from '../integrations/connection-fields.js';
import { fitLine } from '../notices/fit.js';
import type { Notice } from '../notices/notice.js';
import { DeliveryFailure, type FailureDetails } from '../outbound/outbound.js';
import { PROVIDERS } from '../providers/index.js';
import type { History, Provider, Receipt } from '../providers/provider.js';

const MAX_ERROR_LENGTH = 500;

/** With neither a receipt nor a failure, there was nothing to say. */
export interface AttemptResult {
  receipt?: Receipt;
  failure?: DeliveryFailure;
  responseTime: number;
  endedAt: Date;
}

/** Sends a notice once. It never throws, and a failure's words hold no secret. */
export async function attempt(
  context: Context,
  integration: Integration,
  notice: Notice,
  history: History,
): Promise<AttemptResult> {
  const { settings, outbound, keyring, clock, log } = context;
  const began = performance.now();
  const timing = () => ({ responseTime: Math.round(performance.now() - began), endedAt: clock.now() });
  const failed = (problem: string, details?: FailureDetails) => ({
    failure: new DeliveryFailure(problem, details),
    ...timing(),
  });
  const provider = PROVIDERS[integration.provider];

  const fields = openFields(keyring, integration);
  if (!fields) {
    const problem =
      'The credentials were encrypted under another SVC_ENCRYPTION_KEY. Restore that key, or send them again.';
    return failed(problem);
  }

  const formerCredentials = (history.ticket?.formerFields ?? [])
    .flatMap((sealed) => openFields(keyring, { id: integration.id, sealed }) ?? [])
    .map(({ credentials }) => credentials)
    .reverse();

  try {
    const { secureContext } = outbound;
    const receipt = await outbound.withinAttemptTime((signal) =>
      provider.send({
        ...history,
        ...fields,
        formerCredentials,
        notice,
        settings,
        secureContext,
        signal,
        now: clock.now(),
      }),
    );
    return { receipt: receipt ?? undefined, ...timing() };
  } catch (error) {
    const secrets = secretsOf(provider, fields, [formerCredentials, settings.SVC_SMTP_URL]);
    if (error instanceof DeliveryFailure) {
      // Cut only after masking, which would not know the first half of a short secret.
      const words = fitLine(secrets.mask(error.message.slice(0, 20 * MAX_ERROR_LENGTH)), MAX_ERROR_LENGTH);
      return failed(words, error.details);
    }
    const stack = secrets.mask(error instanceof Error ? (error.stack ?? error.message) : String(error));
    log.error({ stack, integrationId: integration.id }, 'A provider failed');
    return failed('Something went wrong in Sortie. Its log has the cause.');
  }
}

/** Servers quote what they were sent: a path, a header or its last word, an address. */
function secretsOf(
  { secretConfig = [] }: Provider,
  fields: ConnectionFields,
  others: unknown[],
): KnownSecrets {
  const values = stringsIn([fields.credentials, secretConfig.map((name) => fields.config[name]), others]);
  return new KnownSecrets(
    values.flatMap((value) => {
      const url = /^(https|smtps?):/i.test(value) ? URL.parse(value) : null;
      if (!url) return [value, value.split(' ').at(-1) ?? ''];
      const { username, password, pathname, searchParams } = url;
      const inPath = [pathname, pathname.split('/').at(-1) ?? ''];
      return [username, password, unescape(password), ...inPath, ...searchParams.values()];
    }),
  );
}
