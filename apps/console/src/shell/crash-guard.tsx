import { messageOf } from '@sortie/domain';
import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Empty } from '../ui/states';

interface Props {
  pathname: string;
  children: ReactNode;
}

/** Keeps the navigation working when a page fails, as it does when an upgrade has replaced its scripts. */
export class CrashGuard extends Component<Props, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError = (error: unknown) => ({ problem: messageOf(error) });

  override componentDidUpdate({ pathname }: Props): void {
    if (pathname !== this.props.pathname) this.setState({ problem: undefined });
  }

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <Empty
        icon={CircleAlert}
        title="This page could not be shown"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {this.state.problem}
      </Empty>
    );
  }
}
