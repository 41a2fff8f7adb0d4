import { Option } from 'commander';
import { listOf, oneOf } from './values.js';

// Commander's values have no types. These options carry theirs, so a command's flags are declared only once.

/** `-r, --max-rate <number>` and `--no-max-rate` both give `maxRate`, as they do in commander. */
type NameOf<Usage> = Usage extends `${string}--no-${infer Name}` | `${string}--${infer Name} ${string}`
  ? CamelCase<Name>
  : Usage extends `${string}--${infer Name}`
    ? CamelCase<Name>
    : never;
type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

type PlainValueOf<Usage> = Usage extends `${string}>`
  ? string
  : Usage extends `--no-${string}`
    ? false
    : true;

/** `parsed` exists only for the compiler. */
type Typed<Name, Value> = Option & { parsed: { name: Name; value: Value } };

/** The values that these options give. */
export type FlagsOf<Options extends readonly Option[]> = {
  [
    Each in Extract<Options[number], Typed<string, unknown>> as Each['parsed']['name']
  ]?: Each['parsed']['value'];
};

export function option<Usage extends string, Value = PlainValueOf<Usage>>(
  usage: Usage,
  description: string,
  parse?: (text: string) => Value,
) {
  const made = new Option(usage, description);
  return (parse ? made.argParser(parse) : made) as Typed<NameOf<Usage>, NoInfer<Value>>;
}

export const choiceOption = <Usage extends string, Choice extends string>(
  usage: Usage,
  description: string,
  choices: readonly Choice[],
) =>
  new Option(usage, description).choices(choices).argParser(oneOf(choices)) as Typed<NameOf<Usage>, Choice>;

export const choicesOption = <Usage extends string, Choice extends string>(
  usage: Usage,
  description: string,
  choices: readonly Choice[],
) =>
  new Option(usage, description).choices(choices).argParser(listOf(oneOf(choices))) as Typed<
    NameOf<Usage>,
    Choice[]
  >;
