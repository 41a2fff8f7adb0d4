import { presence } from '@sortie/contracts';
import { toPlainLine, toStorable } from '@sortie/domain';
import { X } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { toOptions, useTargets } from '../targets/use-targets';
import { Button } from '../ui/button';
import { Check, type Option, optionsOf, Select } from '../ui/fields';
import { inWords } from '../ui/format';
import { Menu } from '../ui/menu';
import { SearchBox } from '../ui/search-box';
import { SEVERITY_OPTIONS } from '../ui/severity';
import { changedFilters, type Filters, isFiltered, type NameFilter, NO_FILTERS } from './filters';
import { STATUS_OPTIONS } from './statuses';

const PRESENCE_OPTIONS = optionsOf(presence.options);
const FLAGS = ['knownExploited', 'overdue', 'needsReview', 'includeArchived'] as const;

/** Links set these, and the bar shows and removes them. */
const NAMED: [NameFilter, string][] = [
  ['vulnerabilityId', 'Vulnerability'],
  ['component', 'Package'],
  ['ecosystem', 'Ecosystem'],
  ['tool', 'Tool'],
];
const MAX_NAME_SHOWN = 40;

interface Props {
  filters: Filters;
  onChange: (filters: Filters) => void;
  hasTargets: boolean;
  searchRef: Ref<HTMLInputElement>;
  children: ReactNode;
}

export function FilterBar({ filters, onChange, hasTargets, searchRef, children }: Props) {
  const change = (changes: Partial<Filters>) => onChange(changedFilters(filters, changes));
  const { severity, status } = filters;
  const otherCount = FLAGS.filter((flag) => filters[flag]).length + filters.presence.length;

  return (
    <search className="toolbar">
      <SearchBox
        ref={searchRef}
        label="Search findings"
        hint="Search by title, CVE or package"
        value={filters.q}
        onSearch={(q) => change({ q })}
      />
      <Menu text={summarise('Severity', severity)} isActive={severity.length > 0}>
        <Choices options={SEVERITY_OPTIONS} chosen={severity} onChange={(severity) => change({ severity })} />
      </Menu>
      <Menu
        text={status.join() === NO_FILTERS.status.join() ? 'Unresolved' : summarise('Any status', status)}
      >
        <Choices options={STATUS_OPTIONS} chosen={status} onChange={(status) => change({ status })} />
        <hr />
        <Button onClick={() => change({ status: [] })}>Any status</Button>
      </Menu>
      <Menu text={otherCount > 0 ? `More · ${otherCount}` : 'More'} isActive={otherCount > 0}>
        {FLAGS.map((flag) => (
          <Check key={flag} checked={filters[flag]} onChange={() => change({ [flag]: !filters[flag] })}>
            {inWords(flag)}
          </Check>
        ))}
        <hr />
        <Choices
          options={PRESENCE_OPTIONS}
          chosen={filters.presence}
          onChange={(presence) => change({ presence })}
        />
      </Menu>
      {hasTargets && <TargetSelect value={filters.targetId} onChange={(targetId) => change({ targetId })} />}
      {NAMED.filter(([filter]) => filters[filter]).map(([filter, label]) => (
        <Button key={filter} icon={X} title="Remove this filter" onClick={() => change({ [filter]: '' })}>
          {label}: {toStorable(toPlainLine(filters[filter]), MAX_NAME_SHOWN)}
        </Button>
      ))}
      {isFiltered(filters) && (
        <Button look="quiet" onClick={() => onChange(NO_FILTERS)}>
          Reset
        </Button>
      )}
      <div className="row push">{children}</div>
    </search>
  );
}

function summarise(ifNone: string, [first, ...others]: string[]): string {
  if (first === undefined) return ifNone;
  return inWords(first) + (others.length > 0 ? ` +${others.length}` : '');
}

interface ChoicesProps<Value extends string> {
  options: Option<Value>[];
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
}

function Choices<Value extends string>({ options, chosen, onChange }: ChoicesProps<Value>) {
  const toggled = (toggle: Value) =>
    options.map(({ value }) => value).filter((value) => chosen.includes(value) !== (value === toggle));
  return options.map(({ value, label }) => (
    <Check key={value} checked={chosen.includes(value)} onChange={() => onChange(toggled(value))}>
      {label}
    </Check>
  ));
}

interface TargetSelectProps {
  value: string | undefined;
  onChange: (targetId: string | undefined) => void;
}

const TargetSelect = ({ value, onChange }: TargetSelectProps) => (
  <Select
    aria-label="Target"
    options={[{ value: '', label: 'All targets' }, ...toOptions(useTargets().data)]}
    value={value ?? ''}
    onChange={({ target }) => onChange(target.value || undefined)}
  />
);
