import { FolderOpen } from "lucide";
import { useRef } from "preact/hooks";
import { Icon } from "../parts/Icon";

interface Props {
  label: string;
  accept: string;
  onFile(file: File): void;
}

export function FileButton({ label, accept, onFile }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon of={FolderOpen} /> {label}
      </button>
      <input
        ref={picker}
        hidden
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
