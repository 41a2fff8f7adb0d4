import { isSecretAt, looksGeneratedAt, NAME_AHEAD } from './names.js';
import { matchesOf, type Span, spanOf } from './span.js';
import { CODE, EXPRESSION } from './vocabulary.js';

// Each pattern captures a `name`, unless its field is secret whatever its name. Another named group is the value, and
// ends the match. Each run is bounded, or cannot start again within itself, which keeps the search linear.

const pattern = (source: string): RegExp => new RegExp(source, 'gim');

const EQUALS = String.raw`[ \t]*=[ \t]*`;
const FIELD_NAME = String.raw`(?:name|key)${EQUALS}["']?${NAME_AHEAD}\]?["']?`;
const SECRET_FIELD = String.raw`(?:key${EQUALS}["']\w{1,64}key["']|type${EQUALS}["']?password["']?)`;
const FIELD_VALUE = String.raw`(?<![^\s"'])(?:value|content)(?:${EQUALS}(?:"(?<double>[^"<>]+)|'(?<single>[^'<>]+))|=(?<bare>[^\s"'<>\\&]+))`;
/** Other attributes of the same tag. A brace ends a block of settings, which may look like them. */
const ATTRIBUTES = String.raw`\s+(?:(?!(?<=\s)\}(?:,|$))[^\s<>]\s*){0,200}?`;
const CONTENT = String.raw`\s*(?:<!\[CDATA\[(?<data>.{1,500}?)(?=\]\]>)|(?<content>(?!\s)[^<>\r\n]*[^<>\s])(?=\s*</))`;

const IN_MARKUP = [
  ...[FIELD_NAME, SECRET_FIELD].flatMap((field) => [
    pattern(String.raw`${field}${ATTRIBUTES}${FIELD_VALUE}`),
    pattern(String.raw`${FIELD_VALUE}(?=["']?${ATTRIBUTES}${field}[\s/>])`),
  ]),
  pattern(String.raw`<${NAME_AHEAD}(?:\s(?:\s*[^\s<>]){0,200}\s*)?>${CONTENT}`),
  pattern(String.raw`<(?:name|key)>\s*${NAME_AHEAD}\s*</\w+>\s*<(?:value|string)>${CONTENT}`),
  // One part of a multipart form.
  pattern(String.raw`; ${FIELD_NAME}\r?\n\r?\n(?<line>[^\r\n]+)`),
];

const QUOTED = String.raw`"(?!\$\{[\w.]*\}")(?<double>[^"\r\n]+(?:(?<=\\)"[^"\r\n]*){0,100})|'(?<single>[^'\r\n]+)`;
/** Up to a comment, or to the end of the line or of a mapping in braces. */
const UNQUOTED = String.raw`(?<code>[^\s"'|>!$]\S*(?:[ \t]+(?![#}\\])\S+){0,20}(?<![,}]))`;
const IS = String.raw`["']?[ \t]*[:=][ \t]*`;

const IN_SETTINGS = [
  // A number in JSON.
  pattern(String.raw`"${NAME_AHEAD}"[ \t]*:[ \t]*(?<number>\d{4,})`),
  // A variable of a container, in Kubernetes, ECS or Terraform.
  pattern(
    String.raw`(?:name|key)${IS}["']?${NAME_AHEAD}["']?(?:[ \t]*,\s*|\s+)["']?(?:parameter)?value${IS}(?:${QUOTED}|(?<=:[ \t]+)${UNQUOTED})`,
  ),
  // The default of one of Terraform's variables.
  pattern(
    String.raw`variable[ \t]+"${NAME_AHEAD}"\s*\{\s*(?:[^\s{}]\s*){0,500}?\bdefault${EQUALS}(?:${QUOTED})`,
  ),
  // A Dockerfile, the C shell and C's preprocessor, which have no sign between the two.
  pattern(
    String.raw`(?:ENV|ARG|setenv)(?<=^[ \t]*\w{3,6})[ \t]+${NAME_AHEAD}[ \t]+(?!=)(?:${QUOTED}|${UNQUOTED})`,
  ),
  pattern(String.raw`#define[ \t]+${NAME_AHEAD}[ \t]+(?:${QUOTED})`),
  // A command's option, which a sentence may also name.
  pattern(
    String.raw`--(?<!\S--)${NAME_AHEAD}[ \t]+(?:${QUOTED}|(?<word>[^\s"'\x60;&|<>-][^\s"'\x60;&|<>]*))`,
  ),
];

/** As in the title `Env password is exposed`. */
const SENTENCE_START = /^(?:Env|Arg)\s/;

const PATTERNS = [...IN_MARKUP, ...IN_SETTINGS];

/** Values that stand apart from their names: in an element, in another attribute or field, or after a space. */
export function* secretsInDeclarations(text: string): Generator<Span> {
  for (const declaration of PATTERNS) {
    for (const { 0: whole, groups, index } of matchesOf(text, declaration)) {
      const { name, ...values }: Partial<Record<string, string>> = groups ?? {};
      const value = Object.values(values).find(Boolean) ?? '';
      const start = index + whole.length - value.length;
      if (SENTENCE_START.test(whole)) continue;
      if (name !== undefined && !isSecretAt(text, start, name)) continue;
      if (values.code && (CODE.test(value) || EXPRESSION.test(value))) continue;
      if (!values.word || looksGeneratedAt(text, start)) yield spanOf(start, value);
    }
  }
}
