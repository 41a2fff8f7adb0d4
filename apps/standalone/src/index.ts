export { backUp } from './admin/backups/back-up.js';
export { migrationsOfThisRelease } from './admin/backups/restore-checks.js';
export { restore } from './admin/backups/restore.js';
export { main, serverCommands } from './main.js';
export { startService } from './platform/start-service.js';
