import { startDemoTarget } from '@sortie/demo-target';
import type { Shutdown } from '@sortie/service-kit';
import type { DataFolder } from './data-folder.js';

/** Keeps the port of the last start where it can, because another port is another target. */
export async function startDemo(folder: DataFolder, shutdown: Shutdown): Promise<string> {
  const demo = await startDemoTarget({ port: folder.state.demoPort }).catch(() => startDemoTarget({}));
  shutdown.add('the demo', () => demo.close());
  folder.remember({ demoPort: demo.port });
  return demo.url;
}
