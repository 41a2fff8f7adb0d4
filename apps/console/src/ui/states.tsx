import './states.css';
import { isRefusal, isTransient } from '@sortie/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { explain } from '../api/explain';
import { Button } from './button';
import { Callout } from './callout';

export const Loading = () => (
  <div className="loading" role="status" aria-label="Loading">
    <i />
    <i />
    <i />
  </div>
);

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export const Empty = ({ icon: Icon, title, action, children }: EmptyProps) => (
  <div className="empty">
    {Icon && <Icon />}
    <strong>{title}</strong>
    {children && <p className="muted">{children}</p>}
    {action && <div className="row">{action}</div>}
  </div>
);

export function Failure({ error, retry }: { error: Error; retry: () => unknown }) {
  const isMissing = isRefusal(error, 'not_found');
  return (
    <div role="alert">
      <Empty
        icon={isMissing ? SearchX : CircleAlert}
        title={isMissing ? 'Not found' : 'This could not be loaded'}
        action={isTransient(error) && <Button onClick={retry}>Try again</Button>}
      >
        {explain(error)}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** What was loaded stays through an outage, of which the shell tells, but not through a refusal. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  const { data, error, refetch } = query;
  if (error && (data === undefined || !isTransient(error))) return <Failure error={error} retry={refetch} />;
  return data === undefined ? <Loading /> : children(data);
}

/** For something that a page can be read without. */
export const PartFailure = ({
  query: { data, error, refetch },
  what,
}: {
  query: UseQueryResult;
  what: string;
}) =>
  error &&
  data === undefined && (
    <Callout tone="bad" action={<Button onClick={() => void refetch()}>Try again</Button>}>
      {what} could not be loaded. {explain(error)}
    </Callout>
  );
