import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useAddress } from "../api/site";
import { CopyField } from "./CopyField";

/** A link to share. */
export function CopyLink({ label, path }: { label: string; path: string }) {
  const address = useAddress();
  if (!address) return null;
  const option = <code>--host 0.0.0.0</code>;
  return (
    <div>
      <CopyField label={label} text={address.origin + path} action={t`Copy link`} />
      {address.isLocal && (
        <p className="soft hint">
          <Trans>
            This link works only on this computer. For others, start the server with {option}.
          </Trans>
        </p>
      )}
    </div>
  );
}
