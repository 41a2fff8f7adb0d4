import { type Badge, badgeStyle, frameworkId } from '@sortie/contracts';
import { ApiCommand } from '../api/api-command.js';
import { idOfTarget, targetCommand, type TargetFlags } from '../api/target-command.js';
import { choiceOption, choicesOption, option } from '../input/options.js';
import { formatFields } from '../output/table.js';
import { report } from '../output/terminal.js';

export const badgeCommand = () =>
  new ApiCommand('badge', 'publish an image that says when a target was last tested').addCommands([
    targetCommand('show', 'show the badge, with the code that embeds it')
      .alias('view')
      .callsApi(async (client, flags) => {
        reportBadge(flags, await client.badges.get(await idOfTarget(client, flags)));
      }),
    targetCommand('set', 'create the badge, or change how it looks')
      .addOptions([
        choiceOption('--style <style>', 'light at first', badgeStyle.options),
        option('--score', 'show the score, as at first'),
        option('--no-score', 'hide the score'),
        choicesOption('--framework <ids>', 'the frameworks to show', frameworkId.options),
        option('--no-framework', 'show none, as at first'),
      ])
      .callsApi(async (client, flags) => {
        const { style, score: showScore, framework } = flags;
        const changes = { style, showScore, showFrameworks: framework === false ? [] : framework };
        reportBadge(flags, await client.badges.save({ ...(await idOfTarget(client, flags)), ...changes }));
      }),
    targetCommand('remove', 'delete the badge, whose URL then answers 404').callsApi(
      async (client, flags) => {
        const target = await idOfTarget(client, flags);
        await client.badges.delete(target);
        report(flags, target, () => 'Removed the badge');
      },
    ),
  ]);

function reportBadge(flags: TargetFlags, badge: Badge): void {
  const fields = {
    URL: badge.badgeUrl,
    Embed: badge.embedCode,
    Style: badge.style,
    Score: badge.showScore ? 'shown' : 'hidden',
    Frameworks: badge.showFrameworks.join(', '),
    'Last full scan': badge.lastScanDate ?? 'never',
  };
  report(flags, badge, (style) => formatFields(fields, style));
}
