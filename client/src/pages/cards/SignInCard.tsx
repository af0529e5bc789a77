import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Group } from "../../features/groups/queries";
import { CARD_PATH, cardPath } from "../../room/groupPaths";
import { QrCode } from "../../ui/QrCode";

/** Any longer, and the name would wrap and make its card taller than the rest. */
const LONG_NAME = 30;

type Props = { name: string; pass: string; group: Group; origin: string };

export function SignInCard({ name, pass, group, origin }: Props) {
  const address = origin.replace(/^https:\/\//, "") + CARD_PATH;
  return (
    <li className="sign-in-card">
      <p className="sign-in-card-name" data-long={name.length > LONG_NAME || undefined}>
        <bdi>{name}</bdi> <bdi>{group.name}</bdi>
      </p>
      <dl>
        <dt>
          <Trans>Group code</Trans>
        </dt>
        <dd>{group.code}</dd>
        <dt>
          <Trans context="the secret on a sign-in card">Pass</Trans>
        </dt>
        <dd>
          {pass.slice(0, 4)} {pass.slice(4)}
        </dd>
      </dl>
      <QrCode link={origin + cardPath(group.code, pass)} label={t`QR code that signs ${name} in`} />
      <p className="sign-in-card-address">
        <Trans>
          Scan it, or go to <strong>{address}</strong>
        </Trans>
      </p>
    </li>
  );
}
