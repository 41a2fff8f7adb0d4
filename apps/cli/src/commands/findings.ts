import { INCOMPLETE_PHRASES, type Target } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { type Client, collect, eachItem } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { findFinding } from '../api/find-by-name.js';
import { findTarget } from '../api/find-target.js';
import { type FilterFlags, filterOptions, toFilters } from '../input/filter-flags.js';
import { asCount, asId } from '../input/values.js';
import { formatFindingDetail } from '../output/format-finding-detail.js';
import { formatScanFindings, formatTargetFindings } from '../output/format-findings.js';
import { inWords } from '../output/phrases.js';
import { note, report } from '../output/terminal.js';

interface ListFlags extends ApiFlags, FilterFlags {
  limit?: number;
}

export const findingsCommand = () =>
  listingGroup('findings', 'list findings, and show one', (name) =>
    new ApiCommand(name)
      .description('list findings, worst first')
      .addOptions(filterOptions())
      .option('-L, --limit <count>', 'only the worst so many', asCount)
      .callsApi(list),
  ).addCommand(
    new ApiCommand('show')
      .alias('view')
      .description('show a finding, with its evidence and history')
      .argument('<id>', "the finding's id", asId)
      .callsApi(show),
  );

async function list(client: Client, flags: ListFlags): Promise<void> {
  if (flags.scan !== undefined) return listOfScan(client, flags, flags.scan);

  const target = flags.target === undefined ? undefined : await findTarget(client, flags.target);
  const findings = await collect(
    eachItem('findings', (page) =>
      client.findings.list({ ...page, targetId: target?.id, ...toFilters(flags) }),
    ),
    { limit: flags.limit },
  );
  const untested =
    findings.length > 0 || flags.json ? '' : formatUntested(target ? [target] : await targetsInUse(client));
  report(flags, { findings }, (style) => untested || formatTargetFindings(findings, style));
  noteLimit(findings.length, flags);
}

const targetsInUse = (client: Client) =>
  collect(
    eachItem('targets', (page) => client.targets.list(page)),
    { where: ({ archived }) => !archived },
  );

/** Filtered here, since the route takes only one severity and one status. */
async function listOfScan(client: Client, flags: ListFlags, scanId: string): Promise<void> {
  const { scan } = await client.scans.get({ id: scanId });
  const findings = await collect(
    eachItem('findings', (page) => client.findings.listForScan({ ...page, scanId })),
    {
      limit: flags.limit,
      where: ({ severity, userStatus }) =>
        (flags.severity?.includes(severity) ?? true) && (flags.status?.includes(userStatus) ?? true),
    },
  );
  report(flags, { findings }, (style) =>
    findings.length === 0 && scan.incomplete ? '' : formatScanFindings(findings, style),
  );
  if (scan.incomplete) note(toPlainLine(scan.incomplete.message));
  noteLimit(findings.length, flags);
  if (scan.status !== 'completed')
    note(`This scan has not completed: its status is "${inWords(scan.status)}".`);
}

function noteLimit(listed: number, { limit }: ListFlags): void {
  if (listed === limit) note('The list ends at --limit, so there may be more.');
}

async function show(client: Client, flags: ApiFlags, id: string): Promise<void> {
  const { targetId } = (await findFinding(client, id)).lifecycle;
  const { finding } = await client.findings.get({ targetId, id });
  report(flags, { finding }, (style) => formatFindingDetail(finding, style));
}

/** What to print in place of "No findings" for targets whose last scan left them untested. Empty if none did. */
const formatUntested = (targets: Target[]): string =>
  targets
    .flatMap(({ scanUrl, lastScan }) =>
      lastScan?.incomplete
        ? toPlainLine(
            `Findings may be missing: the last scan of ${scanUrl} ${INCOMPLETE_PHRASES[lastScan.incomplete]} (scan ${lastScan.id}).`,
          )
        : [],
    )
    .join('\n');
