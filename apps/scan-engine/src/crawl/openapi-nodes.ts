export type Node = Partial<Record<string, unknown>>;
/** Follows a `$ref`, if the value is one. */
export type Resolve = (value: unknown) => Node;

export const asNode = (value: unknown): Node => (typeof value === 'object' && value !== null ? value : {});

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const asText = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value).slice(0, 500).toWellFormed()
    : undefined;
