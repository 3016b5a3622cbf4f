import { useId, useState } from 'preact/hooks';

interface FileDropProps {
  label: string;
  hint: string;
  file: { name: string } | undefined;
  onFile(file: File): void;
  onRemove?(): void;
}

/** A file input that covers its whole box, so that it takes clicks, keys and drops alike. */
export function FileDrop({ label, hint, file, onFile, onRemove }: FileDropProps) {
  const id = useId();
  const [isOver, setOver] = useState(false);
  const take = (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (chosen) onFile(chosen);
    // Otherwise choosing the same file again, after correcting it, would do nothing.
    input.value = '';
  };
  return (
    <div class={isOver ? 'file-drop over' : 'file-drop'}>
      <label for={id}>{label}</label>
      <span class="chosen">{file?.name ?? 'Drop a file here, or choose one'}</span>
      <span class="muted" id={`${id}-hint`}>
        {hint}
      </span>
      <input
        id={id}
        type="file"
        title=""
        aria-describedby={`${id}-hint`}
        onChange={(event) => take(event.currentTarget)}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      />
      {file && onRemove && (
        <button type="button" class="link" onClick={onRemove}>
          Remove
        </button>
      )}
    </div>
  );
}
