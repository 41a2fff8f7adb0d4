import { capitalised } from '@sortie/domain';
import { addSeconds, MINUTE } from '@sortie/service-kit';
import { z } from 'zod';
import { fitLine, shrinkToFit } from '../notices/fit.js';
import { marked, toMessage } from '../notices/message.js';
import { type Finding, isAlert } from '../notices/notice.js';
import { DeliveryFailure } from '../outbound/outbound.js';
import { callJira, issue } from './jira/api.js';
import { toDocument } from './jira/document.js';
import { defineProvider, emailAddress, httpsUrl, line, type Receipt, type SendContext } from './provider.js';

const MAX_SUMMARY = 255;
/** How Jira counts a document against its 32,767 characters is unknown, so all of its JSON fits. */
const MAX_DOCUMENT_BYTES = 32_000;
/** Search lags writes by seconds to minutes. */
const SEARCH_LAG_SECONDS = 5 * MINUTE;
const SCOPED_TOKEN_HOST = 'api.atlassian.com';

const credentials = z.strictObject({
  baseUrl: httpsUrl
    .refine(
      (url) => new URL(url).username + new URL(url).password === '',
      'Remove the user name and password',
    )
    .transform(toSiteUrl)
    .describe(
      'The site, such as https://acme.atlassian.net, or for a scoped token https://api.atlassian.com/ex/jira/CLOUD_ID.',
    ),
  email: emailAddress.describe("The address of the token's owner."),
  apiToken: line(2000).describe('An Atlassian API token.'),
});

const config = z.strictObject({
  projectKey: line(100)
    .toUpperCase()
    .regex(/^[A-Z]\w*$/, "Use the project's key, such as SEC")
    .describe("The project's key, such as SEC."),
  issueType: line(255).default('Bug').describe('The type of issue. It is Bug unless set.'),
});

type JiraContext = SendContext<z.output<typeof credentials>, z.output<typeof config>>;

export const issueTracker = defineProvider({
  id: 'issue_tracker',
  name: 'Jira Cloud',
  description: 'Opens one ticket for each finding, and comments on it as the finding changes.',
  supportedEvents: ['finding.new', 'finding.critical', 'finding.high'],
  credentials,
  config,
  address: { field: 'baseUrl', receives: ['credentials.apiToken'] },
  destinationOf: ({ baseUrl }) => baseUrl,
  // Jira publishes no figure for API tokens. This is slow enough for its limit on writes to one issue.
  paceSeconds: 0.5,
  perFinding: 'one',
  // Whoever marks a finding fixed has its ticket in hand. It hears of that from a scan, an import or a retest.
  followsUp: ({ change, userStatus, manualRetest }, isFromScan) =>
    isFromScan || change !== 'closed' || userStatus !== 'fixed' || Boolean(manualRetest),

  async send(context) {
    const { notice, ticket } = context;
    if (notice.kind !== 'finding') throw new Error('A tracker gets only findings');
    const { finding } = notice;
    if (notice.isTest) await callJira(context, '/myself', z.object({}));

    if (ticket && finding.change === 'new') return null;
    const commented = ticket && (await comment(context, ticket.key, finding));
    if (commented) return commented;
    if (!isAlert(finding)) return null;

    const found = await findTicket(context, finding);
    if (!found) return openTicket(context, finding);
    // It may be an earlier integration's, which last heard of a fix.
    const isNews = ['regressed', 'risen', 'known_exploited'].includes(finding.change);
    return (
      (isNews ? await comment(context, found.key, finding) : undefined) ??
      receiptFor(context, found.key, found.responseCode)
    );
  },
});

/** People paste whichever of Jira's addresses they have open. */
function toSiteUrl(typed: string): string {
  const { origin, hostname, pathname } = new URL(typed);
  return hostname.endsWith('.atlassian.net')
    ? origin
    : origin + pathname.replace(/(\/rest\/api\/\d+)?\/*$/, '');
}

const labelOf = ({ findingId }: Finding): string => `sortie-${findingId}`;

const documentOf = (context: JiraContext) =>
  shrinkToFit(MAX_DOCUMENT_BYTES, (room) => toDocument(toMessage(context, room)));

/** Undefined if the ticket has been deleted and the news is worth another. */
async function comment(context: JiraContext, key: string, finding: Finding): Promise<Receipt | undefined> {
  try {
    const body = { body: documentOf(context) };
    const { responseCode } = await callJira(context, `/issue/${key}/comment`, z.unknown(), body);
    return receiptFor(context, key, responseCode);
  } catch (error) {
    if (!(error instanceof DeliveryFailure) || error.details.responseCode !== 404) throw error;
    if (isAlert(finding)) return undefined;
    throw new DeliveryFailure(error.message, { ...error.details, isTicketLost: true });
  }
}

/** A create has no idempotency key, so after any doubt the label is the only way to avoid a second ticket. */
async function findTicket(context: JiraContext, finding: Finding) {
  const { attempts, unansweredAt, now, ticket } = context;
  if (attempts === 0 && finding.change === 'new') return undefined;

  const { responseCode, reply } = await callJira(
    context,
    '/search/jql',
    z.object({ issues: z.array(issue) }),
    {
      jql: `project = "${context.config.projectKey}" AND labels = "${labelOf(finding)}"`,
      fields: ['key'],
      maxResults: 10,
    },
  );
  const found = reply.issues.find(({ key }) => key !== ticket?.key);
  if (found) return { key: found.key, responseCode };

  const waitMs = unansweredAt ? addSeconds(unansweredAt, SEARCH_LAG_SECONDS).getTime() - now.getTime() : 0;
  if (waitMs <= 0) return undefined;
  throw new DeliveryFailure(
    "An earlier reply was lost. Waiting for Jira's search to show whether the ticket exists.",
    {
      responseCode,
      retryAfterSeconds: waitMs / 1000,
    },
  );
}

/** It sets no priority, whose names differ by site and which a create screen may lack. */
async function openTicket(context: JiraContext, finding: Finding): Promise<Receipt> {
  const { notice } = context;
  const summary = `[${capitalised(finding.severity)}] ${fitLine(finding.title, 170)} on ${notice.target.domain}`;
  const { responseCode, reply } = await callJira(context, '/issue', issue, {
    fields: {
      project: { key: context.config.projectKey },
      issuetype: { name: context.config.issueType },
      summary: fitLine(marked(notice, summary), MAX_SUMMARY),
      description: documentOf(context),
      labels: ['sortie', notice.isTest ? 'sortie-test' : labelOf(finding)],
    },
  });
  return receiptFor(context, reply.key, responseCode);
}

/** The API's own host serves no pages. */
function receiptFor({ credentials: { baseUrl } }: JiraContext, key: string, responseCode: number): Receipt {
  const url = new URL(baseUrl).hostname === SCOPED_TOKEN_HOST ? null : `${baseUrl}/browse/${key}`;
  return { responseCode, ticket: { key, url, isOpen: true } };
}
