import { type ModelPreset, modelPreset, type ModelRoute } from '@sortie/contracts';
import { SettingError, type SettingReader } from './setting-reader.js';

export type ModelSettings = ReturnType<typeof readModelSettings>;

export function readModelSettings(values: SettingReader) {
  const { name, ...namesByPreset } = readRouting(values);
  return {
    model: readRoute(values, 'SVC_RUNNER_MODEL', name),
    /** Where a preset has a model of its own. */
    namesByPreset,
    embedding: readRoute(values, 'SVC_RUNNER_EMBEDDING', values.text('SVC_RUNNER_EMBEDDING_MODEL')),
  };
}

/** What an engine is told of the models that it may use. */
export const routesFor = ({ model, namesByPreset, embedding }: ModelSettings, preset: ModelPreset) => ({
  model: model && { ...model, name: namesByPreset[preset] ?? model.name },
  embedding,
});

export const providerKeysOf = ({ model, embedding }: ModelSettings): string[] =>
  [model?.apiKey, embedding?.apiKey].filter((key) => key !== undefined);

function readRoute(values: SettingReader, prefix: string, name: string | undefined): ModelRoute | undefined {
  // The server is told this one, so a key that was put here by mistake must not pass.
  const isName = (given: string) => /^[a-z][\w .-]{0,29}$/i.test(given);
  const provider = values.matching(`${prefix}_PROVIDER`, isName, 'a name of up to 30 characters');
  const baseUrl = values.matching(
    `${prefix}_BASE_URL`,
    isPlainUrl,
    'an http or https URL without a password',
  );
  const apiKey = values.text(`${prefix}_API_KEY`);
  if (provider) return { provider, name, apiKey, baseUrl };
  if (name ?? apiKey ?? baseUrl)
    throw new SettingError(`Set ${prefix}_PROVIDER too, to the provider's name.`);
  return undefined;
}

function isPlainUrl(given: string): boolean {
  const url = URL.parse(given);
  return url !== null && /^https?:$/.test(url.protocol) && !url.password;
}

/** `small, ultra=large`: a bare name serves every preset that has none of its own. */
function readRouting(values: SettingReader): Partial<Record<ModelPreset | 'name', string>> {
  const entries = values.list('SVC_RUNNER_MODELS').map((item) => {
    const [, preset, name = item] = /^(.*?)\s*=\s*(.*)$/.exec(item) ?? [];
    if (preset === undefined) return ['name', name] as const;
    if (name && modelPreset.safeParse(preset).success) return [preset, name] as const;
    throw new SettingError(
      `SVC_RUNNER_MODELS must list preset=model pairs, where a preset is one of ${modelPreset.options.join(', ')}.`,
    );
  });
  if (entries.length > 0 && !values.text('SVC_RUNNER_MODEL_PROVIDER')) {
    throw new SettingError(
      "SVC_RUNNER_MODELS needs SVC_RUNNER_MODEL_PROVIDER too, set to the provider's name.",
    );
  }
  return Object.fromEntries(entries);
}
