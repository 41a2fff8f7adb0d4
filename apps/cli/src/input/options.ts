import { Option } from 'commander';
import { listOf, oneOf } from './values.js';

// Commander's values have no types. These options carry theirs, so a command's flags are declared only once.

/** `-r, --max-rate <number>` and `--no-max-rate` both give `maxRate`, as they do in commander. */
type NameOf<Usage extends string> = `${Usage} ` extends `${string}--${infer Long} ${string}`
  ? CamelCase<Long extends `no-${infer Name}` ? Name : Long>
  : never;
type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

/** What an option gives without a parser. Left out, a `--no-…` may be `true` as well, so compare it with `false`. */
type Unparsed<Usage> = Usage extends `${string}>` ? string : Usage extends `--no-${string}` ? false : true;

/** Only the compiler sees these. */
export interface Hints<Name = string, Value = unknown> {
  flag: Name;
  value: Value;
}
type Typed<Usage extends string, Value> = Option & Hints<NameOf<Usage>, Value>;

/** The values that these options give. */
export type FlagsOf<Options extends readonly Option[]> = {
  [Each in Extract<Options[number], Hints> as Each['flag']]?: Each['value'];
};

export function option<Usage extends string, Value = Unparsed<Usage>>(
  usage: Usage,
  description: string,
  parse?: (text: string) => Value,
): Typed<Usage, NoInfer<Value>> {
  const made = new Option(usage, description);
  return (parse ? made.argParser(parse) : made) as Typed<Usage, Value>;
}

export const choiceOption = <Usage extends string, Choice extends string>(
  usage: Usage,
  description: string,
  choices: readonly Choice[],
) => new Option(usage, description).choices(choices).argParser(oneOf(choices)) as Typed<Usage, Choice>;

export const choicesOption = <Usage extends string, Choice extends string>(
  usage: Usage,
  description: string,
  choices: readonly Choice[],
) =>
  new Option(usage, description).choices(choices).argParser(listOf(oneOf(choices))) as Typed<Usage, Choice[]>;
