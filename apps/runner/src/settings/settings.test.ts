import { expect, it } from '@jest/globals';
import { runnerStateOf } from '../daemon/registration.js';
import { routesFor } from './models.js';
import { readRunnerSettings } from './settings.js';

it('reads targets as people type them', () => {
  const typed = ' *.Example.com, 10.0.0.0/8,https://app.test/, http://app.test:8080, ::1, bücher.example,';
  expect(readRunnerSettings({ SVC_RUNNER_ALLOWED_TARGETS: typed }).allowedTargets).toEqual([
    '*.example.com',
    '10.0.0.0/8',
    'app.test:443',
    'app.test:8080',
    '[::1]',
    'xn--bcher-kva.example',
  ]);
});

it('spools by default where a reboot loses nothing', () => {
  expect(readRunnerSettings({ TMPDIR: '/tmp' }).spoolDir).toBe(`/var/tmp/sortie-spool-${process.getuid()}`);
});

it.each([
  [{ SVC_RUNNER_ALLOWED_TARGETS: 'a.test,*' }, /Item 2 of SVC_RUNNER_ALLOWED_TARGETS/],
  [{ SVC_RUNNER_ALLOWED_TARGETS: 'app.test/shop' }, /without a path/],
  [{ SVC_RUNNER_ALLOWED_TARGETS: '10/8' }, /Item 1/],
  [{ SVC_RUNNER_ALLOWED_TARGETS: ' , ' }, /Item 1/],
  [{ SVC_RUNNER_CONTAINER_ENGINE: 'docker' }, /SVC_RUNNER_ALLOWED_IMAGES must list/],
  [{ SVC_RUNNER_CONTAINER_ENGINE: 'docker', SVC_RUNNER_ALLOWED_IMAGES: 'zap:latest' }, /without tags/],
  [{ SVC_RUNNER_MODEL_API_KEY: 'sk-1' }, /Set SVC_RUNNER_MODEL_PROVIDER/],
  [{ SVC_RUNNER_MODELS: 'high=large' }, /needs SVC_RUNNER_MODEL_PROVIDER/],
  [{ SVC_RUNNER_MODEL_PROVIDER: 'acme', SVC_RUNNER_MODELS: 'huge=large' }, /one of free, low/],
])('refuses %j', (env, message) => expect(() => readRunnerSettings(env)).toThrow(message));

it('routes each preset to its model, and tells the server only the providers', () => {
  const settings = readRunnerSettings({
    SVC_RUNNER_MODEL_PROVIDER: 'acme',
    SVC_RUNNER_MODEL_API_KEY: 'key-1234',
    SVC_RUNNER_MODELS: 'small:8b, ultra = large',
    SVC_RUNNER_EMBEDDING_PROVIDER: 'local',
    SVC_RUNNER_EMBEDDING_BASE_URL: 'http://localhost:11434',
  });

  expect(routesFor(settings.models, 'ultra')).toEqual({
    model: { provider: 'acme', name: 'large', apiKey: 'key-1234' },
    embedding: { provider: 'local', baseUrl: 'http://localhost:11434' },
  });
  expect(routesFor(settings.models, 'low').model.name).toBe('small:8b');
  expect(runnerStateOf(2, settings)).toEqual({
    version: expect.any(String),
    containerEngine: 'process',
    configuredConcurrency: 2,
    providerState: { modelProvider: 'acme', embeddingProvider: 'local' },
    capabilities: { localProviderSecrets: true, localTargetAuthConfig: false },
  });
});
