import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Card } from '../ui/card';

export const ROWS_IN_CARD = 5;

interface Props {
  title: string;
  /** The page with the whole list. */
  to: string;
  note?: string | false;
  children: ReactNode;
}

export const ListCard = ({ title, to, note, children }: Props) => (
  <Card
    title={title}
    isFlush
    actions={
      <>
        {note && <span className="muted">{note} ·</span>}
        <Link className="link" to={to} aria-label={`See all: ${title}`}>
          See all
        </Link>
      </>
    }
  >
    {children}
  </Card>
);
