export { LocalServersError } from './errors.js';
export { freePort } from './free-port.js';
export { isAlive } from './processes/identity.js';
export type { ProgramName, ServerName } from './programs/catalogue.js';
export { ensureFonts } from './programs/ensure-fonts.js';
export { ensureInstalled } from './programs/ensure-installed.js';
export { findChromium, findExecutables, requireServerProgram } from './programs/find-program.js';
export { startServers } from './start-servers.js';
export type { LocalServers, ServerUrls, StartServersOptions } from './start-servers.js';
