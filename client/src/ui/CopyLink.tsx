import { CopyField } from "./CopyField";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** A link to share. */
export function CopyLink({ label, path }: { label: string; path: string }) {
  return (
    <div>
      <CopyField label={label} text={location.origin + path} action="Copy link" />
      {LOOPBACK.test(location.hostname) && (
        <p className="soft hint">
          This link works only on this computer. For others, start the server with{" "}
          <code>--host 0.0.0.0</code> and open its network address.
        </p>
      )}
    </div>
  );
}
