import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Role } from "../../files/read/source.ts";
import { openSources } from "../state/opening.ts";

interface OpenButtonProps {
  /** What the files are; recognised from their content when absent. */
  kind?: Role;
  folder?: boolean;
  primary?: boolean;
  children: ComponentChildren;
}

export function OpenButton({ kind, folder, primary, children }: OpenButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const open = (picker: HTMLInputElement) => {
    const sources = [...(picker.files ?? [])].map((blob) => ({
      path: blob.webkitRelativePath || blob.name,
      blob,
      role: kind,
    }));
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = "";
    if (sources.length > 0) void openSources(sources);
  };
  return (
    <>
      <button type="button" class={primary ? "primary" : ""} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        data-kind={kind ?? (folder ? "folder" : "any")}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => open(currentTarget)}
      />
    </>
  );
}
