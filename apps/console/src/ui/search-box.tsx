import './search-box.css';
import { Search } from 'lucide-react';
import { type Ref, useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 250;

interface Props {
  label: string;
  /** What it shows while it is empty, if not its label. */
  hint?: string;
  value: string;
  onSearch: (text: string) => void;
  ref?: Ref<HTMLInputElement>;
}

/** It searches once the typing pauses, and at once when the focus leaves it. */
export function SearchBox({ label, hint = label, value, onSearch, ref }: Props) {
  const [draft, setDraft] = useState<string>();
  function search(): void {
    if (draft !== undefined) onSearch(draft);
    setDraft(undefined);
  }
  const onPause = useEffectEvent(search);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => onPause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <div className="search-box">
      <Search />
      <input
        ref={ref}
        type="search"
        aria-label={label}
        placeholder={hint}
        maxLength={500}
        value={draft ?? value}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={search}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== 'Escape') return;
          // The shortcuts work again, and the search stays.
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
    </div>
  );
}
