import { SERVICE_NAMES } from '@sortie/contracts';
import { freePort } from '@sortie/local-servers';

/** `ProcessStack`'s methods on a real Docker engine, by the commands that docs/guides/deploy.md gives. */
export class DockerStack {
  /** Builds the images. The project must include `publish-nats.yml`. */
  static async build(project) {
    const stack = Object.assign(new DockerStack(), {
      project,
      firstPort: await freePort(),
      natsPort: await freePort(),
    });
    await project.set({ NATS_PORT: stack.natsPort });
    await project.compose(['--profile', '*', 'build']);
    return stack;
  }

  async up(replicas = 1) {
    const ports = Array.from({ length: replicas }, (_, index) => this.firstPort + index);
    await this.project.set({ SVC_PORT: replicas === 1 ? ports[0] : `${ports[0]}-${ports.at(-1)}` });
    const scales = SERVICE_NAMES.flatMap((name) => ['--scale', `${name}=${replicas}`]);
    await this.project.compose(['up', '--wait', ...scales]);
    return ports.map((port) => `http://127.0.0.1:${port}`);
  }

  /** The demo listens only on loopback, so the target is the console of this very stack. */
  async upRunner() {
    await this.project.compose(['up', '--wait', 'runner']);
    return 'http://gateway:8080/';
  }

  run(name, args, options) {
    return this.project.compose(['run', '--rm', '-T', name, ...args], options);
  }

  async stop() {
    const apps = ['runner', ...SERVICE_NAMES];
    await this.project.compose(['stop', ...apps]);
    const listed = await this.project.compose([
      'ps',
      '--all',
      '--format',
      '{{.Service}} {{.ExitCode}}',
      ...apps,
    ]);
    const lines = listed.toString().trim().split('\n');
    return lines.map((line) => line.split(' ')).map(([name, code]) => ({ name, code: Number(code) }));
  }

  destroy() {
    return this.project.compose(['--profile', '*', 'down', '--volumes']);
  }

  natsAddress() {
    return `127.0.0.1:${this.natsPort}`;
  }

  async logs() {
    return (await this.project.compose(['--profile', '*', 'logs', '--no-color'])).toString();
  }
}
