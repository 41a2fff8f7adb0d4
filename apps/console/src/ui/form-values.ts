/** What a person entered in a form, trimmed. A blank field is undefined wherever it may be left out. */
export class FormValues {
  constructor(private readonly data: FormData) {}

  all(name: string): string[] {
    return this.data.getAll(name).flatMap((value) => (typeof value === 'string' ? [value.trim()] : []));
  }

  text(name: string): string {
    return this.all(name)[0] ?? '';
  }

  optional(name: string): string | undefined {
    return this.text(name) || undefined;
  }

  number(name: string): number | undefined {
    return this.text(name) === '' ? undefined : Number(this.text(name));
  }

  isChecked(name: string): boolean {
    return this.data.has(name);
  }

  oneOf<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    return this.someOf(name, values)[0];
  }

  someOf<Value extends string>(name: string, values: readonly Value[]): Value[] {
    return values.filter((value) => this.all(name).includes(value));
  }

  /** Undefined if it was left as it was shown, so that an item which holds a comma is not split in two. */
  changedList(name: string, shown: string[] | undefined): string[] | undefined {
    return this.text(name) === shown?.join(', ') ? undefined : this.list(name);
  }

  /** Undefined if the same boxes are ticked, since the server may by now refuse one that it once took. */
  changedChecks(name: string, shown: string[] | undefined): string[] | undefined {
    return this.all(name).sort().join() === shown?.toSorted().join() ? undefined : this.all(name);
  }

  /** One item to a line. URLs and paths may hold commas. */
  lines(name: string): string[] {
    return split(this.text(name), /\n/);
  }

  list(name: string): string[] {
    return split(this.text(name), /[\n,]/);
  }

  /** The time of a `datetime-local` field, or the end of a `date` field's day, in the person's time zone. */
  timestamp(name: string): string | undefined {
    const typed = this.optional(name);
    return typed && new Date(typed.includes('T') ? typed : `${typed}T23:59:59`).toISOString();
  }
}

const split = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** The value for a `datetime-local` field that shows this time. */
export function toLocalInput(timestamp: string | null | undefined): string | undefined {
  if (!timestamp) return undefined;
  const date = new Date(timestamp);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The same for a `date` field. */
export const toLocalDay = (timestamp: string | null | undefined) => toLocalInput(timestamp)?.slice(0, 10);
