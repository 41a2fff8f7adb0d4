import { SORTIE_VERSION } from '@sortie/contracts';
import { Command } from 'commander';
import { badgeCommand } from './commands/badge.js';
import { complianceCommand } from './commands/compliance.js';
import { confirmAppCommand } from './commands/confirm-app.js';
import { consoleCommand } from './commands/console.js';
import { enginesCommand } from './commands/engines.js';
import { exportCommand } from './commands/export.js';
import { findingsCommand } from './commands/findings.js';
import { importCommand } from './commands/import.js';
import { integrationsCommand } from './commands/integrations.js';
import { keysCommand } from './commands/keys.js';
import { loginCommand, logoutCommand } from './commands/login.js';
import { migrateCommand } from './commands/migrate.js';
import { reportsCommand } from './commands/reports.js';
import { retestCommand } from './commands/retest.js';
import { runnerDoctorCommand } from './commands/runner-doctor.js';
import { runnerEnrollCommand } from './commands/runner-enroll.js';
import { runnerStartCommand } from './commands/runner-start.js';
import { routesCommand } from './commands/routes.js';
import { runnersCommand } from './commands/runners.js';
import { scanCommand } from './commands/scan.js';
import { schedulesCommand } from './commands/schedules.js';
import { stopAllCommand } from './commands/stop-all.js';
import { targetsCommand } from './commands/targets.js';
import { triageCommand } from './commands/triage.js';
import { UsageError } from './exit-error.js';

const HELP = `
Environment:
  SVC_URL      the server's address
  SVC_API_KEY  an API key. Without these two, what \`sortie login\` saved is used

Exit codes:
  0 passed, 1 findings at the gate, 2 misuse, 3 did not finish`;

const SERVER_COMMANDS = ['up', 'admin'];

export function createProgram(extraCommands: readonly Command[]): Command {
  const program = new Command('sortie')
    .description('Authorised security testing of your own applications.')
    .version(SORTIE_VERSION)
    .addHelpText('after', HELP);

  for (const command of extraCommands) program.addCommand(command);
  for (const name of SERVER_COMMANDS) {
    const isInstalled = extraCommands.some((command) => command.name() === name);
    if (!isInstalled) program.addCommand(missingCommand(name), { hidden: true });
  }

  program
    .addCommand(scanCommand())
    .addCommand(retestCommand())
    .addCommand(confirmAppCommand())
    .addCommand(routesCommand())
    .addCommand(stopAllCommand())
    .addCommand(importCommand())
    .addCommand(migrateCommand())
    .addCommand(findingsCommand())
    .addCommand(triageCommand())
    .addCommand(exportCommand())
    .addCommand(reportsCommand())
    .addCommand(complianceCommand())
    .addCommand(badgeCommand())
    .addCommand(targetsCommand())
    .addCommand(integrationsCommand())
    .addCommand(schedulesCommand())
    .addCommand(runnersCommand())
    .addCommand(enginesCommand())
    .addCommand(keysCommand())
    .addCommand(consoleCommand())
    .addCommand(loginCommand())
    .addCommand(logoutCommand());

  program
    .command('runner')
    .description('enrol, check and start a runner, which scans from inside a network')
    .addCommand(runnerEnrollCommand())
    .addCommand(runnerDoctorCommand())
    .addCommand(runnerStartCommand());
  return program;
}

/** Guides tell people to run these, so "unknown command" would leave them guessing. */
const missingCommand = (name: string) =>
  new Command(name)
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      throw new UsageError(
        `\`sortie ${name}\` needs the full installation, and this is only the CLI. Run \`npm uninstall -g sortie-cli\`, ` +
          'and then `npm install -g` the tarball that `npm pack` makes in a clone of the Sortie repository.',
      );
    });
