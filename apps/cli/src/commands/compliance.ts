import {
  type ComplianceExportFormat,
  complianceExportFormat,
  type FrameworkId,
  frameworkId,
} from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { idOfTarget, targetCommand, type TargetFlags } from '../api/target-command.js';
import { UsageError } from '../exit-error.js';
import { asCount, choiceOption, oneOf } from '../input/values.js';
import { deliverFile, formatOfName, OUTPUT_OPTION, type OutputFlags } from '../output/deliver-file.js';
import {
  formatFrameworks,
  formatHistory,
  formatOverview,
  formatPosture,
  formatRemediation,
} from '../output/format-compliance.js';
import { formatControl, formatControls } from '../output/format-controls.js';
import { report } from '../output/terminal.js';

interface PeriodFlags extends TargetFlags {
  days: number;
}

interface ExportFlags extends TargetFlags, OutputFlags {
  format?: ComplianceExportFormat;
  framework?: FrameworkId;
}

const periodCommand = (name: string, description: string) =>
  targetCommand(name, description).option('--days <days>', 'how far back, up to 365', asCount, 30);

export const complianceCommand = () =>
  listingGroup(
    'compliance',
    'see how targets stand against compliance frameworks, and export the evidence',
    (name) =>
      new ApiCommand(name)
        .description("list each framework's score across all targets")
        .callsApi(showOverview),
  )
    .addCommand(new ApiCommand('frameworks').description('list the frameworks').callsApi(listFrameworks))
    .addCommand(targetCommand('posture', "show a target's score in each framework").callsApi(showPosture))
    .addCommand(
      targetCommand('controls', "list a framework's controls, or show one with its evidence")
        .argument('<framework>', 'its id, such as soc2', oneOf(frameworkId.options))
        .argument('[control]', 'its id, such as CC6.1')
        .callsApi(showControls),
    )
    .addCommand(periodCommand('history', "list a target's score after each scan").callsApi(showHistory))
    .addCommand(
      periodCommand('remediation', "show how fast a target's findings are fixed").callsApi(showRemediation),
    )
    .addCommand(
      targetCommand('export', 'write the posture, controls and findings as PDF, CSV or JSON')
        .option(...OUTPUT_OPTION)
        .addOptions([
          choiceOption(
            '--format <format>',
            "by default the file's extension, or json",
            complianceExportFormat.options,
          ),
          choiceOption('--framework <id>', 'only this one', frameworkId.options),
        ])
        .callsApi(exportEvidence),
    );

async function showOverview(client: Client, flags: ApiFlags): Promise<void> {
  const overview = await client.compliance.getOverview();
  report(flags, overview, (style) => formatOverview(overview, style));
}

async function listFrameworks(client: Client, flags: ApiFlags): Promise<void> {
  const { frameworks } = await client.compliance.listFrameworks();
  report(flags, { frameworks }, (style) => formatFrameworks(frameworks, style));
}

async function showPosture(client: Client, flags: TargetFlags): Promise<void> {
  const posture = await client.compliance.getPosture(await idOfTarget(client, flags));
  report(flags, posture, (style) => formatPosture(posture, style));
}

async function showControls(
  client: Client,
  flags: TargetFlags,
  id: FrameworkId,
  typed?: string,
): Promise<void> {
  const framework = await client.compliance.listControls({
    ...(await idOfTarget(client, flags)),
    frameworkId: id,
  });
  if (typed === undefined) {
    report(flags, framework, (style) => formatControls(framework, style));
    return;
  }

  // OWASP's ids end in their year, which people leave out.
  const control = framework.controls.find(({ controlId }) =>
    [controlId, controlId.replace(/:\d{4}$/, '')].some((name) => name.toLowerCase() === typed.toLowerCase()),
  );
  if (!control)
    throw new UsageError(`${id} has no control ${typed}. \`sortie compliance controls ${id}\` lists them.`);
  report(flags, { control }, (style) => formatControl(control, framework, style));
}

async function showHistory(client: Client, flags: PeriodFlags): Promise<void> {
  const history = await client.compliance.getHistory({
    ...(await idOfTarget(client, flags)),
    days: flags.days,
  });
  report(flags, history, (style) =>
    history.snapshots.length > 0
      ? formatHistory(history.snapshots, style)
      : `No scan completed in the last ${counted(flags.days, 'day')}.`,
  );
}

async function showRemediation(client: Client, flags: PeriodFlags): Promise<void> {
  const figures = await client.compliance.getRemediation({
    ...(await idOfTarget(client, flags)),
    days: flags.days,
  });
  report(flags, figures, (style) => formatRemediation(figures, style));
}

async function exportEvidence(client: Client, flags: ExportFlags): Promise<void> {
  const format = flags.format ?? formatOfName(flags.output, complianceExportFormat.options);
  await deliverFile(flags, format, async () => {
    const target = await idOfTarget(client, flags);
    const { exportId } = await client.compliance.createExport({
      ...target,
      format,
      frameworkId: flags.framework,
    });
    return client.compliance.downloadExport({ exportId });
  });
}
