import { expect } from '@jest/globals';
import { backUp, restore } from '@sortie/standalone';
import { eventually } from '@sortie/testing';

/** `sortie admin backup` and `restore` with a platform's settings, without the cost of a process. Each gives what it said. */
export function adminOf(platform) {
  async function run(command, settings) {
    const lines = [];
    await command({ env: { ...platform.env, ...settings }, say: (line) => lines.push(line) });
    return lines.join('\n');
  }
  return {
    backUp: (file, settings) => run((host) => backUp(file, host), settings),
    restore: (file, { settings, ...options } = {}) => run((host) => restore(file, options, host), settings),
  };
}

/** Starts the services, and waits until they have published their outboxes again and handled all of that. */
export async function startRestored(platform) {
  await platform.startServices();
  await eventually(async () => expect((await platform.http('GET', '/readyz')).status).toBe(200));
  await platform.untilQuiet();
}
