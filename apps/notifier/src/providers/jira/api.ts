import { tryJson } from '@sortie/domain';
import { z } from 'zod';
import { type Answer, type Connection, exchange, failureOf, isSuccess } from '../../outbound/exchange.js';
import { DeliveryFailure } from '../../outbound/outbound.js';

interface JiraSite extends Connection {
  credentials: { baseUrl: string; email: string; apiToken: string };
}

/** It goes into paths and links, so nothing else passes for one. */
export const issue = z.object({ key: z.string().regex(/^\w{1,100}-\d{1,20}$/) });

const refusal = z.object({
  errorMessages: z.array(z.string()).default([]),
  errors: z.record(z.string(), z.string()).default({}),
});

/** A GET, or with a body a POST. */
export async function callJira<Reply extends z.ZodType>(
  site: JiraSite,
  path: string,
  expected: Reply,
  body?: object,
) {
  const { baseUrl, email, apiToken } = site.credentials;
  const answer = await exchange(site, {
    url: new URL(`${baseUrl}/rest/api/3${path}`),
    body: body && JSON.stringify(body),
    headers: {
      accept: 'application/json',
      authorization: `Basic ${Buffer.from(`${email}:${apiToken}`).toString('base64')}`,
    },
  });

  // With a bad token Jira may answer as it would an anonymous caller, even with a 200.
  if (answer.status === 401 || /FAILED|DENIED/.test(answer.headers.get('x-seraph-loginreason') ?? '')) {
    const reason = 'Jira refused the email and API token. The token may have expired.';
    throw new DeliveryFailure(reason, { responseCode: answer.status, isFinal: true });
  }
  if (!isSuccess(answer)) throw failureOf(answer, { reason: reasonIn(answer) });

  const reply = expected.safeParse(tryJson(answer.text));
  if (reply.success) return { responseCode: answer.status, reply: reply.data };
  throw new DeliveryFailure("The reply is not Jira's, or was cut short. Check baseUrl.", {
    responseCode: answer.status,
    isUnanswered: true,
  });
}

function reasonIn(answer: Answer): string | undefined {
  const { data } = refusal.safeParse(tryJson(answer.text));
  const byField = Object.entries(data?.errors ?? {}).map(([field, problem]) => `${field}: ${problem}`);
  return data && [...data.errorMessages, ...byField].join(' ');
}
