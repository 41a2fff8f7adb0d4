import { complianceExportFormat, type FrameworkId, frameworkId } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { idOfTarget, targetCommand } from '../api/target-command.js';
import { UsageError } from '../exit-error.js';
import { choiceOption, option } from '../input/options.js';
import { asCount, oneOf } from '../input/values.js';
import { deliverFile, formatOfName, OUTPUT_OPTION } from '../output/deliver-file.js';
import {
  formatFrameworks,
  formatHistory,
  formatOverview,
  formatPosture,
  formatRemediation,
} from '../output/format-compliance.js';
import { formatControl, formatControls } from '../output/format-controls.js';
import { report } from '../output/terminal.js';

const DEFAULT_DAYS = 30;

const periodCommand = (name: string, description: string) =>
  targetCommand(name, description).addOptions([
    option('--days <days>', 'how far back, up to 365', asCount).default(DEFAULT_DAYS),
  ]);

export const complianceCommand = () =>
  listingGroup(
    'compliance',
    'see how targets stand against compliance frameworks, and export the evidence',
    (name) => new ApiCommand(name, "list each framework's score across all targets").callsApi(showOverview),
  ).addCommands([
    new ApiCommand('frameworks', 'list the frameworks').callsApi(async (client, flags) => {
      const { frameworks } = await client.compliance.listFrameworks();
      report(flags, { frameworks }, (style) => formatFrameworks(frameworks, style));
    }),
    targetCommand('posture', "show a target's score in each framework").callsApi(async (client, flags) => {
      const posture = await client.compliance.getPosture(await idOfTarget(client, flags));
      report(flags, posture, (style) => formatPosture(posture, style));
    }),
    targetCommand('controls', "list a framework's controls, or show one with its evidence")
      .argument('<framework>', 'its id, such as soc2', oneOf(frameworkId.options))
      .argument('[control]', 'its id, such as CC6.1')
      .callsApi(async (client, flags, id: FrameworkId, typed?: string) => {
        const target = await idOfTarget(client, flags);
        const framework = await client.compliance.listControls({ ...target, frameworkId: id });
        if (typed === undefined) {
          report(flags, framework, (style) => formatControls(framework, style));
          return;
        }

        // OWASP's ids end in their year, which people leave out.
        const control = framework.controls.find(({ controlId }) =>
          [controlId, controlId.replace(/:\d{4}$/, '')].some(
            (name) => name.toLowerCase() === typed.toLowerCase(),
          ),
        );
        if (!control)
          throw new UsageError(
            `${id} has no control ${typed}. \`sortie compliance controls ${id}\` lists them.`,
          );
        report(flags, { control }, (style) => formatControl(control, framework, style));
      }),
    periodCommand('history', "list a target's score after each scan").callsApi(async (client, flags) => {
      const { days = DEFAULT_DAYS } = flags;
      const history = await client.compliance.getHistory({ ...(await idOfTarget(client, flags)), days });
      report(flags, history, (style) =>
        history.snapshots.length > 0
          ? formatHistory(history.snapshots, style)
          : `No scan completed in the last ${counted(days, 'day')}.`,
      );
    }),
    periodCommand('remediation', "show how fast a target's findings are fixed").callsApi(
      async (client, flags) => {
        const target = await idOfTarget(client, flags);
        const figures = await client.compliance.getRemediation({ ...target, days: flags.days });
        report(flags, figures, (style) => formatRemediation(figures, style));
      },
    ),
    targetCommand('export', 'write the posture, controls and findings as PDF, CSV or JSON')
      .addOptions([
        option(...OUTPUT_OPTION),
        choiceOption(
          '--format <format>',
          "by default the file's extension, or json",
          complianceExportFormat.options,
        ),
        choiceOption('--framework <id>', 'only this one', frameworkId.options),
      ])
      .callsApi(async (client, flags) => {
        const format = flags.format ?? formatOfName(flags.output, complianceExportFormat.options);
        await deliverFile(flags, format, async () => {
          const request = { ...(await idOfTarget(client, flags)), format, frameworkId: flags.framework };
          const { exportId } = await client.compliance.createExport(request);
          return client.compliance.downloadExport({ exportId });
        });
      }),
  ]);

async function showOverview(client: Client, flags: ApiFlags): Promise<void> {
  const overview = await client.compliance.getOverview();
  report(flags, overview, (style) => formatOverview(overview, style));
}
