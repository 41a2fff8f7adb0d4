import './copyable.css';
import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from './button';

const CONFIRM_MS = 2000;

export function Copyable({ text, label }: { text: string; label: string }) {
  const [isCopied, setIsCopied] = useState(false);
  const ref = useRef<HTMLPreElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
      setTimeout(() => setIsCopied(false), CONFIRM_MS);
    } catch {
      // Browsers give no clipboard to a page on plain HTTP. Selected, the text is one key away.
      if (ref.current) getSelection()?.selectAllChildren(ref.current);
    }
  }

  return (
    <div className="copyable">
      <pre ref={ref}>{text}</pre>
      <Button
        icon={isCopied ? Check : Copy}
        label={isCopied ? 'Copied' : `Copy ${label}`}
        onClick={() => void copy()}
      />
    </div>
  );
}
