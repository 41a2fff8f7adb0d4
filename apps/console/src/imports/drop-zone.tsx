import './drop-zone.css';
import { FileUp } from 'lucide-react';
import { type DragEvent, type ReactNode, useEffect, useState } from 'react';

interface Props {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

export function DropZone({ onFiles, children }: Props) {
  const [isOver, setIsOver] = useState(false);

  // A file that misses the zone would otherwise be opened in place of the console.
  useEffect(() => {
    const controller = new AbortController();
    for (const type of ['dragover', 'drop'])
      addEventListener(type, (event) => event.preventDefault(), controller);
    return () => controller.abort();
  }, []);

  function drop({ dataTransfer }: DragEvent): void {
    setIsOver(false);
    onFiles([...dataTransfer.files]);
  }

  return (
    <label
      className="drop-zone empty"
      data-over={isOver}
      onDragOver={() => setIsOver(true)}
      onDragLeave={() => setIsOver(false)}
      onDrop={drop}
    >
      <FileUp />
      <strong>Drop a scanner’s file here, or choose one</strong>
      <span className="muted">{children}</span>
      <input
        className="unseen"
        type="file"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </label>
  );
}
