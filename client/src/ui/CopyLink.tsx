import { useAddress } from "../api/site";
import { CopyField } from "./CopyField";

/** A link to share. */
export function CopyLink({ label, path }: { label: string; path: string }) {
  const address = useAddress();
  if (!address) return null;
  return (
    <div>
      <CopyField label={label} text={address.origin + path} action="Copy link" />
      {address.isLocal && (
        <p className="soft hint">
          This link works only on this computer. For others, start the server with{" "}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}
