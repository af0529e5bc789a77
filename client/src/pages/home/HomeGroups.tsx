import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { lastGroupCode } from "../../features/groups/groupCode";
import { DueCard } from "../../features/groups/lazy";
import { useMyGroups } from "../../features/groups/useMyGroups";
import { isGuest, useMe } from "../../player/session";
import { CARD_PATH } from "../../room/groupPaths";

/** Nothing, unless the player is in a group or a card has been used on this device. */
export function HomeGroups() {
  const me = useMe();
  const { data: groups } = useMyGroups();
  if (groups?.length) return <DueCard groups={groups} />;
  if (!lastGroupCode.get() || !(me === null || isGuest(me))) return null;
  return (
    <Link href={CARD_PATH} className="button">
      <Trans>Sign in with your card</Trans>
    </Link>
  );
}
