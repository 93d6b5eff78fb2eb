interface BusyProps {
  label: string;
  /** From 0 to 1; absent while it is not known. */
  fraction?: number;
  onCancel?(): void;
}

export function Busy({ label, fraction, onCancel }: BusyProps) {
  return (
    <div class="busy">
      <span>{label}</span>
      {fraction === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={fraction} />
      )}
      {onCancel && (
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      )}
    </div>
  );
}
