/** @typedef {import('zod').core.JSONSchema.JSONSchema} Schema */

/** @param {unknown} value */
export const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;

/** @param {unknown[]} parts */
export const paragraphs = (...parts) => parts.flat().filter(Boolean).join('\n\n');

/**
 * @param {string[]} header
 * @param {(string | number | undefined)[][]} rows
 */
export function table(header, rows) {
  const cell = (/** @type {string | number} */ text = '') => String(text).replaceAll('|', '\\|');
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  return rows.length > 0 ? lines.join('\n') : '';
}

/** @param {unknown} schemas */
const listOf = (schemas) => /** @type {Schema[]} */ ([schemas ?? []].flat());

/** @param {Schema} schema */
export const alternativesOf = (schema) => listOf(schema.anyOf ?? schema.oneOf ?? schema.allOf);

/** @param {Schema} schema */
export function boundsOf(schema) {
  const [least, most] = [
    schema.minimum ?? schema.minLength ?? schema.minItems,
    schema.maximum ?? schema.maxLength ?? schema.maxItems,
  ].map((bound) =>
    bound === undefined || Math.abs(bound) >= Number.MAX_SAFE_INTEGER ? '' : bound.toLocaleString('en'),
  );
  const unit = schema.maxLength ? ' characters' : '';
  return most ? `${least ? `${least} to` : 'up to'} ${most}${unit}` : '';
}

/**
 * @param {Schema} schema
 * @returns {string}
 */
function typeOf(schema) {
  const name = schema.$ref?.split('/').at(-1);
  if (name) return `[${name}](schemas.md#${name.toLowerCase()})`;
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(', ');

  const alternatives = [...new Set(alternativesOf(schema).map(typeOf))].filter((type) => type !== 'any');
  const bounds = boundsOf(schema) ? ` (${boundsOf(schema)})` : '';
  const own = [schema.type ?? []].flat().map((type) => {
    if (type === 'null') return type;
    if (type === 'array') return `list${bounds} of ${typeOf(listOf(schema.items)[0] ?? {})}`;
    return (type === 'string' ? (schema.format ?? type) : type) + bounds;
  });
  return [...alternatives, ...own].join(' or ') || 'any';
}

/**
 * A row for each field, and for the fields of any object in it that has no name of its own.
 *
 * @param {Schema} schema
 * @returns {string[][]}
 */
function fieldRows(schema, prefix = '') {
  const own = Object.entries(/** @type {Record<string, Schema>} */ (schema.properties ?? {})).flatMap(
    ([name, field]) => {
      const hasDefault = field.default !== undefined;
      const meaning = [field, ...alternativesOf(field)].find(({ description }) => description)?.description;
      return [
        [
          code(prefix + name) + (schema.required?.includes(name) ? '' : '?'),
          typeOf(field) + (hasDefault ? `. Default ${code(field.default)}` : ''),
          meaning ?? '',
        ],
        ...fieldRows(field, `${prefix}${name}.`),
      ];
    },
  );
  const inner = alternativesOf(schema).flatMap((each) => fieldRows(each, prefix));
  const items = listOf(schema.items).flatMap((item) => fieldRows(item, prefix.replace(/\.$/, '[].')));
  return [...own, ...inner, ...items];
}

/**
 * @param {string} heading
 * @param {Schema | undefined} schema
 */
export function fields(heading, schema) {
  if (!schema) return '';
  const isNamed = [schema, ...alternativesOf(schema)].some(({ $ref }) => $ref);
  return paragraphs(
    isNamed && `${heading}: ${typeOf(schema)}.`,
    table([heading, 'Type', 'Meaning'], fieldRows(schema)),
  );
}
