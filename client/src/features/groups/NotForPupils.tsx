import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Notice } from "../../ui/Notice";

export function NotForPupils() {
  return (
    <Notice title={t`Not for pupils`}>
      <Trans>
        You can play alone, or with your own class. If this is not your card, choose Change pupil on
        Home.
      </Trans>
    </Notice>
  );
}
