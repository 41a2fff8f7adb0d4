import { INCOMPLETE_PHRASES, type Target } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { type Client, collect, eachItem } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { findFinding } from '../api/find-by-name.js';
import { allTargets, findTarget } from '../api/find-target.js';
import { type FilterFlags, filterOptions, toFilters } from '../input/filter-flags.js';
import { option } from '../input/options.js';
import { asCount, asId } from '../input/values.js';
import { formatFindingDetail } from '../output/format-finding-detail.js';
import { formatScanFindings, formatTargetFindings } from '../output/format-findings.js';
import { inWords } from '../output/phrases.js';
import { note, report } from '../output/terminal.js';

type ListFlags = ApiFlags & FilterFlags & { limit?: number };

export const findingsCommand = () =>
  listingGroup('findings', 'list findings, and show one', (name) =>
    new ApiCommand(name, 'list findings, worst first')
      .addOptions([...filterOptions(), option('-L, --limit <count>', 'only the worst so many', asCount)])
      .callsApi(list),
  ).addCommand(
    new ApiCommand('show', 'show a finding, with its evidence and history')
      .alias('view')
      .argument('<id>', "the finding's id", asId)
      .callsApi(async (client, flags, id: string) => {
        const { targetId } = (await findFinding(client, id)).lifecycle;
        const { finding } = await client.findings.get({ targetId, id });
        report(flags, { finding }, (style) => formatFindingDetail(finding, style));
      }),
  );

async function list(client: Client, flags: ListFlags): Promise<void> {
  if (flags.scan !== undefined) return listOfScan(client, flags, flags.scan);

  const target = flags.target === undefined ? undefined : await findTarget(client, flags.target);
  const filters = { targetId: target?.id, ...toFilters(flags) };
  const all = eachItem('findings', (page) => client.findings.list({ ...page, ...filters }));
  const findings = await collect(all, { limit: flags.limit });
  const untested =
    findings.length > 0 || flags.json ? '' : formatUntested(target ? [target] : await targetsInUse(client));
  report(flags, { findings }, (style) => untested || formatTargetFindings(findings, style));
  noteLimit(findings.length, flags);
}

const targetsInUse = async (client: Client) => (await allTargets(client)).filter(({ archived }) => !archived);

/** Filtered here, since the route takes only one severity and one status. */
async function listOfScan(client: Client, flags: ListFlags, scanId: string): Promise<void> {
  const { scan } = await client.scans.get({ id: scanId });
  const all = eachItem('findings', (page) => client.findings.listForScan({ ...page, scanId }));
  const findings = await collect(all, {
    limit: flags.limit,
    where: ({ severity, userStatus }) =>
      (flags.severity?.includes(severity) ?? true) && (flags.status?.includes(userStatus) ?? true),
  });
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
