import { createHmac } from 'node:crypto';
import { type FindingBrief, integrationEvent, MAX_LISTED_IN_EVENT } from '@sortie/contracts';
import { isStorable, maskUrl, toStorable } from '@sortie/domain';
import { z } from 'zod';
import { shrinkToFit } from '../notices/fit.js';
import { linksOf } from '../notices/link.js';
import type { Finding, Notice } from '../notices/notice.js';
import { exchange, failureOf, isSuccess } from '../outbound/exchange.js';
import { defineProvider, FURTHER_EVENTS, httpsUrl } from './provider.js';

/** What Standard Webhooks advises. */
const MAX_BODY_BYTES = 20_000;
const MAX_HEADERS = 20;
const ENCODED_SECRET = /^whsec_(.*)$/s;

/** Ours, and those that frame the request. */
const RESERVED_HEADER =
  /^(webhook-(id|timestamp|signature)|x-signature-256|content-(type|length|encoding)|user-agent|host|connection|keep-alive|transfer-encoding|te|trailer|upgrade|expect)$/;

const secret = z
  .string()
  .max(1000)
  .refine(isStorable, 'Remove NUL bytes and broken Unicode')
  .refine((text) => {
    const encoded = ENCODED_SECRET.exec(text)?.[1];
    return encoded === undefined || /^[A-Za-z\d+/]{2,}={0,2}$/.test(encoded);
  }, 'Put base64 after whsec_');

const customHeaders = z
  .record(
    z.string().regex(/^[\w!#$%&'*+.^`|~-]{1,100}$/),
    z
      .string()
      .trim()
      .regex(/^[ -~]{0,4000}$/, 'Use up to 4,000 printable ASCII characters'),
    { error: ({ code }) => (code === 'invalid_key' ? 'That is not the name of a header' : undefined) },
  )
  .refine((headers) => Object.keys(headers).length <= MAX_HEADERS, `Use at most ${MAX_HEADERS} headers`);

export const webhook = defineProvider({
  id: 'webhook',
  name: 'Webhook',
  description: 'Posts each event as signed JSON to an HTTPS endpoint.',
  supportedEvents: integrationEvent.options.filter((event) => !FURTHER_EVENTS.includes(event)),
  credentials: z.strictObject({
    url: httpsUrl.describe("The endpoint's HTTPS URL."),
    secret: secret.optional().describe('Signs each request with HMAC-SHA256.'),
  }),
  config: z.strictObject({
    headers: customHeaders
      .optional()
      .describe("Extra headers. One that would replace Sortie's own is left out."),
  }),
  secretConfig: ['headers'],
  address: { field: 'url', receives: ['config.headers'] },
  destinationOf: ({ url }) => url,
  paceSeconds: 0,
  perFinding: 'each_event',

  async send(sending) {
    const { notice, credentials, config, settings, now } = sending;
    const links = linksOf(notice, settings);
    const body = JSON.stringify(shrinkToFit(MAX_BODY_BYTES, (room) => toPayload(notice, links, room)));

    const custom = Object.entries(config.headers ?? {})
      .map(([name, value]) => [name.toLowerCase(), value] as const)
      .filter(([name]) => !RESERVED_HEADER.test(name));
    const headers = { ...Object.fromEntries(custom), ...signed(notice.id, now, body, credentials.secret) };

    const answer = await exchange(sending, { url: new URL(credentials.url), body, headers });
    if (isSuccess(answer)) return { responseCode: answer.status };
    // A receiver may answer anything while it is being deployed.
    const isGone = answer.status === 410;
    throw failureOf(answer, { isGone, isFinal: isGone });
  },
});

/** Standard Webhooks' headers, and with a secret GitHub's kind of signature too. */
export function signed(id: string, now: Date, body: string, key: string | undefined): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const headers = { 'webhook-id': id, 'webhook-timestamp': timestamp };
  if (key === undefined) return headers;

  const encoded = ENCODED_SECRET.exec(key)?.[1];
  const standardKey = encoded === undefined ? key : Buffer.from(encoded, 'base64');
  return {
    ...headers,
    'webhook-signature': `v1,${createHmac('sha256', standardKey).update(`${id}.${timestamp}.${body}`).digest('base64')}`,
    'x-signature-256': `sha256=${createHmac('sha256', key).update(body).digest('hex')}`,
  };
}

function toPayload(notice: Notice, links: ReturnType<typeof linksOf>, room: number) {
  const { id, event, occurredAt, isTest, target } = notice;
  if (notice.kind === 'overflow' || notice.kind === 'digest') throw new Error('A webhook gets no summaries');
  const data = notice.kind === 'finding' ? findingData(notice.finding, target.id, room) : notice.data;
  return {
    id,
    type: event,
    timestamp: occurredAt.toISOString(),
    test: isTest,
    data: { ...data, target: { ...target, scanUrl: maskUrl(target.scanUrl) }, ...links },
  };
}

function findingData(
  { appearanceId, hasEnteredKev, manualRetest, reproduction, ...finding }: Finding,
  targetId: string,
  room: number,
) {
  const cut = (text: string) => toStorable(text, room);
  const stepRoom = Math.ceil(room / Math.max(1, reproduction.length));
  return {
    ...finding,
    ...briefOf(finding, cut),
    targetId,
    affectedUrl: cut(finding.affectedUrl),
    description: cut(finding.description),
    evidence: cut(finding.evidence),
    reproduction: reproduction.map((step) => toStorable(step, stepRoom)),
    remediation: cut(finding.remediation),
  };
}

function briefOf(
  { tool, component, vulnerabilityIds, affectedVersions }: Pick<Finding, keyof Finding & keyof FindingBrief>,
  cut: (text: string) => string,
): FindingBrief {
  const firstOf = (list: string[]) => list.slice(0, MAX_LISTED_IN_EVENT).map(cut);
  return {
    tool,
    component: component && {
      ...component,
      name: cut(component.name),
      purl: component.purl && cut(component.purl),
    },
    vulnerabilityIds: firstOf(vulnerabilityIds),
    vulnerabilityIdCount: vulnerabilityIds.length,
    affectedVersions: firstOf(affectedVersions),
    affectedVersionCount: affectedVersions.length,
  };
}
