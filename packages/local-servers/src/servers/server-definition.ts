import type { ServerPaths } from '../data-dir/layout.js';
import type { Command, LaunchOptions } from '../processes/launch.js';

export interface Endpoint {
  port: number;
  password: string;
}

export interface ServerContext extends Endpoint {
  paths: ServerPaths;
  /** Runs a set-up program to its end, logged and recorded as the server itself is. */
  runToEnd: (command: Command) => Promise<void>;
}

/** Everything that differs from one kind of server to the next. */
export interface ServerDefinition {
  stopSignals: LaunchOptions['stopSignals'];
  /** Logged once it accepts clients. Unlike an open port, this cannot be some other process answering. */
  readyLine: RegExp;
  url(endpoint: Endpoint): string;
  /** Runs before every start. Creates whatever is missing on disk, and returns the command that serves. */
  prepare(context: ServerContext): Promise<Command>;
}
