import { defineConfig } from 'oxlint';
import { boundaries } from './infra/lint/boundaries.mjs';
import { JAVASCRIPT, REACT, TYPE_AWARE, TYPESCRIPT } from './infra/lint/rules.mjs';

export default defineConfig({
  options: { typeAware: true, denyWarnings: true, reportUnusedDisableDirectives: 'error' },
  plugins: ['typescript', 'import'],
  jsPlugins: [`${import.meta.dirname}/infra/lint/plugin.mjs`],
  categories: { correctness: 'error' },
  env: { builtin: true },
  rules: {
    ...JAVASCRIPT,
    ...TYPESCRIPT,
    ...TYPE_AWARE,
    'import/no-cycle': ['error', { ignoreTypes: false }],
    'sortie/no-unused-destructure-type-properties': 'error',
    'eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    'typescript/ban-ts-comment': ['error', { minimumDescriptionLength: 10 }],
    'typescript/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    'typescript/require-array-sort-compare': 'off',
    'typescript/restrict-plus-operands': [
      'error',
      {
        allowAny: false,
        allowBoolean: false,
        allowNullish: false,
        allowNumberAndString: false,
        allowRegExp: false,
      },
    ],
    'typescript/restrict-template-expressions': ['error', { allowNumber: true }],
    'typescript/return-await': ['error', 'error-handling-correctness-only'],
    'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
  },
  overrides: [
    ...boundaries,
    {
      files: ['apps/console/src/**'],
      plugins: ['typescript', 'import', 'react'],
      // Scanned text stays text.
      rules: { ...REACT, 'react/no-danger': 'error' },
    },
    {
      files: [
        '**/*.test.ts',
        '**/test-support/**',
        'apps/e2e/**',
        'packages/harness/**',
        '**/*.config.js',
        'apps/gateway/docs-page/**',
      ],
      rules: Object.fromEntries(Object.keys(TYPE_AWARE).map((name) => [name, 'off'])),
    },
  ],
});
