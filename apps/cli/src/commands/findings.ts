import { INCOMPLETE_PHRASES, isOpen, type Target, type TargetFinding, userStatus } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { type Client, collect, eachItem } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { findFinding } from '../api/find-by-name.js';
import { allTargets, findTarget } from '../api/find-target.js';
import { type FilterFlags, filterOptions, toFilters } from '../input/filter-flags.js';
import { choiceOption, option } from '../input/options.js';
import { asCount, asId } from '../input/values.js';
import { formatComponents } from '../output/format-components.js';
import { formatFindingDetail } from '../output/format-finding-detail.js';
import { formatScanFindings, formatTargetFindings } from '../output/format-findings.js';
import { inWords } from '../output/phrases.js';
import { note, report } from '../output/terminal.js';

type ListFlags = ApiFlags & FilterFlags & { limit?: number; byPackage?: true; sort?: 'risk' };

const HELP = `
Examples:
  sortie findings --vulnerability-id CVE-2021-44228
  sortie findings --by-package --target app.example.com`;

export const findingsCommand = () =>
  listingGroup('findings', 'list findings, and show one', (name) =>
    new ApiCommand(name, 'list findings, worst first')
      .addOptions([
        ...filterOptions(),
        option(
          '--by-package',
          'each package and its best upgrade; of open findings, unless --status is set',
        ).conflicts('scan'),
        choiceOption('--sort <order>', 'known exploited first, and then by EPSS score', ['risk']).conflicts([
          'scan',
          'byPackage',
        ]),
        option('-L, --limit <count>', 'only the worst so many', asCount),
      ])
      .addHelpText('after', HELP)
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
  if (flags.byPackage) return listByPackage(client, flags, filters);

  const all = eachItem('findings', (page) => client.findings.list({ ...page, ...filters, sort: flags.sort }));
  const findings = await collect(all, { limit: flags.limit });
  const untested =
    findings.length > 0 || flags.json ? '' : formatUntested(target ? [target] : await targetsInUse(client));
  const targetNames = target || flags.json ? undefined : await namesIfNeeded(client, findings);
  report(flags, { findings }, (style) => untested || formatTargetFindings(findings, style, targetNames));
  noteLimit(findings.length, flags);
}

/** A URL shows which target it is on, but a file or an image does not. */
async function namesIfNeeded(client: Client, findings: TargetFinding[]) {
  if (findings.every(({ affectedEndpoint }) => URL.parse(affectedEndpoint)?.host)) return undefined;
  const targets = await allTargets(client);
  return targets.length > 1 ? new Map(targets.map(({ id, domain }) => [id, domain])) : undefined;
}

async function listByPackage(
  client: Client,
  flags: ListFlags,
  filters: ReturnType<typeof toFilters> & { targetId?: string },
): Promise<void> {
  const query = { ...filters, userStatus: filters.userStatus ?? userStatus.options.filter(isOpen) };
  const all = eachItem(
    'components',
    (page) => client.findings.listComponents({ ...page, ...query }),
    ({ name, ecosystem }) => JSON.stringify([name, ecosystem]),
  );
  const components = await collect(all, { limit: flags.limit });
  report(flags, { components }, (style) => formatComponents(components, style));
  noteLimit(components.length, flags);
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
