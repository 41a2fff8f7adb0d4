import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { propertiesOf } from './properties.js';

export type Rule = ReturnType<typeof toRule>;

export function textOfMessage(message: unknown): string | undefined {
  const { text, markdown } = objectOf(message);
  return textOf(text) ?? textOf(markdown) ?? textOf(message);
}

function toRule(rule: Fields) {
  return {
    ...propertiesOf(rule),
    id: textOf(rule.id),
    otherIds: textsOf(rule.deprecatedIds),
    name: textOf(rule.name),
    summary: textOfMessage(rule.shortDescription),
    description: textOfMessage(rule.fullDescription),
    help: textOfMessage(rule.help),
    helpUri: textOf(rule.helpUri),
    level: textOf(objectOf(rule.defaultConfiguration).level),
    purl: textsOf(objectOf(rule.properties).purls)[0],
    githubScore: textOf(objectOf(rule.properties)['security-severity']),
    messages: objectOf(rule.messageStrings),
  };
}

const UNDESCRIBED = toRule({});

const rulesOf = (component: unknown): Rule[] => listOf(objectOf(component).rules).map(objectOf).map(toRule);

/** Finds a result's rule among those of a run's driver and of its extensions, which is where CodeQL keeps them. */
export function rulesIn({ driver, extensions }: Fields) {
  const [ofDriver, ofExtensions] = [rulesOf(driver), listOf(extensions).map(rulesOf)];
  const byId = new Map([...ofExtensions.flat(), ...ofDriver].map((rule) => [rule.id, rule]));

  // The id outranks the index, which tools that merge or filter reports leave stale.
  return (result: Fields): Rule => {
    const reference = objectOf(result.rule);
    const id = textOf(result.ruleId) ?? textOf(reference.id);
    const rules = ofExtensions[indexOf(objectOf(reference.toolComponent).index)] ?? ofDriver;
    const indexed = rules[indexOf(result.ruleIndex ?? reference.index)];
    if (id === undefined || indexed?.id === id) return indexed ?? UNDESCRIBED;
    // `rule/variant` is a more exact form of `rule`.
    return byId.get(id) ?? byId.get(id.replace(/\/[^/]*$/, '')) ?? UNDESCRIBED;
  };
}

const indexOf = (index: unknown): number => Number(textOf(index));
