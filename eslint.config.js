// Every rule that needs no types. Those that do, and import circles, are in oxlint.config.js.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';
import { boundaries } from './infra/lint/boundaries.mjs';
import plugin from './infra/lint/plugin.mjs';

export default defineConfig(
  globalIgnores(['**/dist/', '**/generated/', '**/.turbo/', '.data/', 'coverage/']),
  js.configs.recommended,
  tseslint.configs.strict,
  tseslint.configs.stylistic,
  {
    plugins: { sortie: plugin },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      // The compiler checks names, in scripts too.
      'no-undef': 'off',
      'sortie/no-unused-destructure-type-properties': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  boundaries,
  {
    files: ['apps/console/src/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name=dangerouslySetInnerHTML]', message: 'Scanned text stays text.' },
      ],
    },
  },
);
