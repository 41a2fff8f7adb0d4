// Import circles, and the rules that need types, which Oxlint checks on the native compiler. ESLint has the rest.
import { defineConfig } from 'oxlint';

/** Those of typescript-eslint's strict and stylistic sets. Oxlint has no presets. */
const WITHOUT_OPTIONS = `
  await-thenable dot-notation no-array-delete no-base-to-string no-deprecated no-duplicate-type-constituents
  no-floating-promises no-for-in-array no-generated-empty-object-type no-implied-eval
  no-meaningless-void-operator no-misused-promises no-misused-spread no-mixed-enums
  no-redundant-type-constituents no-unnecessary-boolean-literal-compare no-unnecessary-condition
  no-unnecessary-template-expression no-unnecessary-type-arguments no-unnecessary-type-assertion
  no-unnecessary-type-conversion no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment
  no-unsafe-call no-unsafe-class-instance-assignment no-unsafe-enum-assignment no-unsafe-enum-comparison
  no-unsafe-member-access no-unsafe-return no-unsafe-unary-minus no-useless-default-assignment
  non-nullable-type-assertion-style only-throw-error prefer-find prefer-includes prefer-nullish-coalescing
  prefer-optional-chain prefer-promise-reject-errors prefer-reduce-type-parameter prefer-regexp-exec
  prefer-return-this-type prefer-string-starts-ends-with related-getter-setter-pairs require-await
  unbound-method use-unknown-in-catch-callback-variable`;

const typeAware = {
  ...Object.fromEntries(
    WITHOUT_OPTIONS.trim()
      .split(/\s+/)
      .map((name) => [`typescript/${name}`, 'error']),
  ),
  'typescript/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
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
};

export default defineConfig({
  options: { typeAware: true, reportUnusedDisableDirectives: 'error', respectEslintDisableDirectives: false },
  plugins: ['typescript', 'import'],
  categories: { correctness: 'off' },
  rules: { ...typeAware, 'import/no-cycle': ['error', { ignoreTypes: false }] },
  overrides: [
    // A circle through './page.js', for page.tsx, would go unseen.
    { files: ['apps/console/src/**'], rules: { 'import/extensions': ['error', { js: 'never' }] } },
    {
      files: [
        '**/*.test.ts',
        '**/test-support/**',
        'apps/e2e/**',
        'packages/harness/**',
        '**/*.config.js',
        'apps/gateway/docs-page/**',
      ],
      rules: Object.fromEntries(Object.keys(typeAware).map((name) => [name, 'off'])),
    },
  ],
});
