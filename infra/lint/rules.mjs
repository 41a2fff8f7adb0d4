// The recommended rules of ESLint and React, and typescript-eslint's strict and stylistic ones. Oxlint has no presets,
// so these are the rules that its 'correctness' category leaves out, and all those that need types.

/**
 * @param {string} plugin
 * @param {string} names
 * @returns {Record<string, 'error'>}
 */
const rulesOf = (plugin, names) =>
  Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [`${plugin}/${name}`, 'error']),
  );

export const JAVASCRIPT = rulesOf(
  'eslint',
  `
  eqeqeq no-array-constructor no-case-declarations no-empty no-empty-function no-fallthrough
  no-prototype-builtins no-redeclare no-regex-spaces no-unexpected-multiline no-useless-assignment
  no-useless-constructor no-var prefer-const prefer-rest-params prefer-spread preserve-caught-error
`,
);

export const TYPESCRIPT = rulesOf(
  'typescript',
  `
  adjacent-overload-signatures array-type ban-ts-comment ban-tslint-comment class-literal-property-style
  consistent-generic-constructors consistent-indexed-object-style consistent-type-assertions
  consistent-type-definitions no-confusing-non-null-assertion no-dynamic-delete no-empty-object-type
  no-explicit-any no-extraneous-class no-inferrable-types no-invalid-void-type no-namespace
  no-non-null-asserted-nullish-coalescing no-non-null-assertion no-require-imports
  no-unnecessary-type-constraint no-unsafe-function-type prefer-for-of prefer-function-type
  prefer-literal-enum-member unified-signatures
`,
);

export const TYPE_AWARE = rulesOf(
  'typescript',
  `
  await-thenable dot-notation no-array-delete no-base-to-string no-confusing-void-expression no-deprecated
  no-duplicate-type-constituents no-floating-promises no-for-in-array no-generated-empty-object-type
  no-implied-eval no-meaningless-void-operator no-misused-promises no-misused-spread no-mixed-enums
  no-redundant-type-constituents no-unnecessary-boolean-literal-compare no-unnecessary-condition
  no-unnecessary-template-expression no-unnecessary-type-arguments no-unnecessary-type-assertion
  no-unnecessary-type-conversion no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment
  no-unsafe-call no-unsafe-class-instance-assignment no-unsafe-enum-assignment no-unsafe-enum-comparison
  no-unsafe-member-access no-unsafe-return no-unsafe-unary-minus no-useless-default-assignment
  non-nullable-type-assertion-style only-throw-error prefer-find prefer-includes prefer-nullish-coalescing
  prefer-optional-chain prefer-promise-reject-errors prefer-reduce-type-parameter prefer-regexp-exec
  prefer-return-this-type prefer-string-starts-ends-with related-getter-setter-pairs require-await
  restrict-plus-operands restrict-template-expressions return-await switch-exhaustiveness-check
  unbound-method use-unknown-in-catch-callback-variable
`,
);

export const REACT = rulesOf(
  'react',
  `
  error-boundaries exhaustive-deps globals immutability incompatible-library preserve-manual-memoization
  purity refs rules-of-hooks set-state-in-effect set-state-in-render static-components unsupported-syntax
  use-memo
`,
);
