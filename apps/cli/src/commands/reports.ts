import type { ReportSummary, SnapshotSummary } from '@sortie/contracts';
import { asMinute, listCounts, someOf } from '@sortie/domain';
import { type Client, collect, eachItem } from '@sortie/sdk';
import { listingGroup } from '../api/api-command.js';
import { idOfTarget, targetCommand, type TargetFlags } from '../api/target-command.js';
import { UsageError } from '../exit-error.js';
import { option } from '../input/options.js';
import { asId } from '../input/values.js';
import { deliverFile, OUTPUT_OPTION } from '../output/deliver-file.js';
import { formatTable } from '../output/table.js';
import { report } from '../output/terminal.js';

const NO_REPORT = 'The target has no report yet. It gets one when a scan or an import has completed.';

const reportCommand = (name: string, description: string) =>
  targetCommand(name, description).addOptions([
    option('--node <node>', "one node's report, such as app.example/admin or /admin"),
  ]);

const textCommand = (name: string, description: string) =>
  reportCommand(name, description).addOptions([
    option('--snapshot <id>', 'as it stood after one scan, rather than now', asId),
    option(...OUTPUT_OPTION),
  ]);

export const reportsCommand = () =>
  listingGroup('reports', "list and read a target's living reports, and download them as PDFs", (name) =>
    targetCommand(name, "list the whole target's report, and those of its nodes").callsApi(list),
  ).addCommands([
    textCommand('show', 'print a report as Markdown')
      .alias('view')
      .callsApi(async (client, flags) => {
        const { snapshot: snapshotId } = flags;
        const ids = await findReport(client, flags);
        const reply = snapshotId
          ? await client.reports.getSnapshot({ ...ids, snapshotId })
          : await client.reports.get({ ...ids, snapshots: 0 });
        const { markdownContent } = 'report' in reply ? reply.report : reply.snapshot;

        if (flags.output === undefined) report(flags, reply, () => markdownContent.trimEnd());
        else await deliverFile(flags, 'markdown', () => Promise.resolve(new Blob([markdownContent])));
      }),
    textCommand('pdf', 'download a report as a PDF').callsApi(async (client, flags) => {
      const { snapshot: snapshotId } = flags;
      await deliverFile(flags, 'pdf', async () => {
        const ids = await findReport(client, flags);
        return snapshotId
          ? client.reports.downloadSnapshotPdf({ ...ids, snapshotId })
          : client.reports.downloadPdf(ids);
      });
    }),
    reportCommand('snapshots', "list a report's snapshots, newest first").callsApi(async (client, flags) => {
      const ids = await findReport(client, flags);
      const snapshots = await collect(
        eachItem('snapshots', (page) => client.reports.listSnapshots({ ...ids, ...page })),
      );
      report(flags, { snapshots }, (style) => formatTable(snapshots, SNAPSHOT_COLUMNS, style));
    }),
  ]);

const openIn = ({ findingsSummary }: ReportSummary | SnapshotSummary): string =>
  listCounts(findingsSummary) || 'none';

const REPORT_COLUMNS: Record<string, (each: ReportSummary) => string> = {
  NODE: ({ nodeKey }) => nodeKey ?? '(whole target)',
  OPEN: openIn,
  SNAPSHOTS: ({ snapshotCount }) => String(snapshotCount),
  UPDATED: ({ updatedAt }) => asMinute(updatedAt),
};

const SNAPSHOT_COLUMNS: Record<string, (snapshot: SnapshotSummary) => string> = {
  ID: ({ id }) => id,
  WHEN: ({ generatedAt }) => asMinute(generatedAt),
  OPEN: openIn,
  SCAN: ({ scanId }) => scanId,
};

async function list(client: Client, flags: TargetFlags): Promise<void> {
  const { reports } = await client.reports.list(await idOfTarget(client, flags));
  const wholeFirst = reports.toSorted((a, b) => Number(b.nodeKey === null) - Number(a.nodeKey === null));
  report(flags, { reports }, (style) => formatTable(wholeFirst, REPORT_COLUMNS, style, NO_REPORT));
}

async function findReport(client: Client, flags: TargetFlags & { node?: string }) {
  const { targetId } = await idOfTarget(client, flags);
  const { reports } = await client.reports.list({ targetId });
  if (reports.length === 0) throw new UsageError(NO_REPORT);

  const [found, another] = reports.filter(({ nodeKey }) => isNode(nodeKey, flags.node));
  if (found && !another) return { targetId, reportId: found.id };
  const nodes = reports.flatMap(({ nodeKey }) => nodeKey ?? []);
  throw new UsageError(
    nodes.length === 0
      ? 'The target has no node reports, since its findings are not in several nodes.'
      : `--node names ${found ? 'several reports' : 'no report'}. \`sortie reports\` lists them: ${someOf(nodes)}.`,
  );
}

/** The host may be left out, and a scheme or a last slash may be there. */
function isNode(nodeKey: string | null, typed: string | undefined): boolean {
  if (nodeKey === null || typed === undefined) return nodeKey === null && typed === undefined;
  const trimmed = (text: string) => text.replace(/^https?:\/\//, '').replace(/\/$/, '');
  return trimmed(typed) === trimmed(typed.startsWith('/') ? nodeKey.slice(nodeKey.indexOf('/')) : nodeKey);
}
