import { tryJson } from '@sortie/domain';
import { Parser } from 'htmlparser2';

/** The text at a dotted path, such as `data.token`. A key that itself has dots is tried first. */
export function valueInJson(body: string, path: string): string | undefined {
  const childOf = (node: unknown, key: string): unknown =>
    typeof node === 'object' && node !== null ? (node as Record<string, unknown>)[key] : undefined;
  const root = tryJson(body);
  const value = childOf(root, path) ?? path.split('.').reduce(childOf, root);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** The value of a named input or meta tag. Each form may have its own, so that of the sign-in form wins. */
export function valueInHtml(body: string, wanted: string): string | undefined {
  const found: { value: string; form: number }[] = [];
  const formsWithPassword = new Set<number>();
  let form = 0;

  new Parser({
    onopentag(tag, { name, type, value, content }) {
      if (tag === 'form') form++;
      if (tag === 'input' && type?.toLowerCase() === 'password') formsWithPassword.add(form);
      const held = tag === 'meta' ? content : value;
      if (name === wanted && held) found.push({ value: held, form });
    },
  }).end(body);

  return (found.find((field) => formsWithPassword.has(field.form)) ?? found[0])?.value;
}
