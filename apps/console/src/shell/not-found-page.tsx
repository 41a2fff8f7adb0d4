import { SearchX } from 'lucide-react';
import { Link } from 'react-router';
import { Page } from '../ui/page';
import { Empty } from '../ui/states';

export const NotFoundPage = () => (
  <Page title="Not found">
    <Empty icon={SearchX} title="There is no such page">
      Check the address, or go to the <Link to="/">overview</Link>.
    </Empty>
  </Page>
);
