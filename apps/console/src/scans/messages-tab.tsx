import type { ScanMessage } from '@sortie/contracts';
import { numeral, toPlainLine } from '@sortie/domain';
import { useLayoutEffect, useRef, useState } from 'react';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { clockOf } from '../ui/format';
import { Prose } from '../ui/scanned-text';
import { SeverityLabel } from '../ui/severity';
import { Failure, Loading } from '../ui/states';
import { ScanStatusLabel } from './scan-labels';
import { useScan } from './use-scan';

const LINES_AT_A_TIME = 500;
const NEAR_END_PIXELS = 40;

/** It keeps to the newest line, unless the reader has scrolled up. */
export function MessagesTab() {
  const { messages, state, error, retry } = useScan().feed;
  const [limit, setLimit] = useState(LINES_AT_A_TIME);
  const ref = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [messages]);

  return (
    <div
      ref={ref}
      className="body messages"
      role="log"
      aria-label="Messages"
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
      }}
    >
      {messages.length > limit && (
        <Button onClick={() => setLimit(limit + LINES_AT_A_TIME)}>
          Show earlier ones ({numeral(messages.length - limit)})
        </Button>
      )}
      <ol>
        {messages.slice(-limit).map((message) => (
          <li key={message.id}>
            <time className="muted mono" dateTime={message.data.timestamp}>
              {clockOf(message.data.timestamp)}
            </time>
            <span className="muted agent">
              {'agent' in message.data && toPlainLine(message.data.agent ?? '')}
            </span>
            <Content message={message} />
          </li>
        ))}
      </ol>
      {error && <Failure error={error} retry={retry} />}
      {!error && state === 'opening' && <Loading />}
      {!error && state === 'interrupted' && (
        <Callout tone="warn">The connection dropped. Trying again…</Callout>
      )}
    </div>
  );
}

function Content({ message: { event, data } }: { message: ScanMessage }) {
  const { incomplete } = useScan().scan;
  switch (event) {
    case 'agent_message':
      return <Prose text={data.content} />;
    case 'status_change':
      return <ScanStatusLabel scan={{ status: data.status, incomplete }} />;
    case 'finding':
      return (
        <p>
          <SeverityLabel severity={data.severity} /> · {toPlainLine(data.title)}
        </p>
      );
    case 'progress':
      return null;
  }
}
