import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { request } from "../../api/http";
import { useMe } from "../../player/session";
import { GROUPS_PATH } from "../../room/groupPaths";
import { MY_ROOMS_PATH } from "../../room/paths";

/** Shown only to somebody who has a room. */
export function MyRoomsLink() {
  const me = useMe();
  const { data } = useQuery({
    queryKey: ["has rooms", me?.id],
    queryFn: () => request("GET", "/me/rooms", { query: { limit: 1 } }),
    enabled: !!me,
  });
  return (
    !!data?.items.length && (
      <p className="centred">
        <Link href={MY_ROOMS_PATH}>
          <Trans>My rooms</Trans>
        </Link>{" "}
        ·{" "}
        <Link href={GROUPS_PATH}>
          <Trans>Groups</Trans>
        </Link>
      </p>
    )
  );
}
