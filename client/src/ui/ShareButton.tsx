import { Trans } from "@lingui/react/macro";
import { useAddress } from "../api/site";
import { Button } from "./Button";
import { Icon } from "./Icon";

/** Opens the device's share sheet, if it has one. */
export function ShareButton({ text, path }: { text: string; path: string }) {
  const { origin } = useAddress() ?? location;
  if (!navigator.share) return null;
  // Closing the device's sheet counts as a failure, and needs no message.
  const share = () => navigator.share({ text, url: origin + path }).catch(() => {});
  return (
    <Button look="primary" onClick={share}>
      <Icon name="share" />
      <Trans>Share</Trans>
    </Button>
  );
}
