import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { LIVE_PATH } from "../../game/navigation";

/** Only a link: Home asks the server nothing about Live. */
export function LiveCard() {
  return (
    <Link href={LIVE_PATH} className="card home-live">
      <strong>
        <Trans context="game mode">Live</Trans>
      </strong>{" "}
      <span className="soft small">
        <Trans>Join in now</Trans>
      </span>
    </Link>
  );
}
