import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { request } from "../../api/http";
import { challengePath } from "../../features/challenge/challenges";
import { sendDueReplies } from "../../features/challenge/rivals";
import { useMe } from "../../player/session";
import { Icon } from "../../ui/Icon";

/** The server lists first the rivals whose challenge waits. */
const MOST_SHOWN = 3;
const REFRESH_MS = 30_000;

export function WaitingChallenges() {
  useEffect(sendDueReplies, []);
  const me = useMe();
  const { data } = useQuery({
    queryKey: ["rivals", me?.id],
    queryFn: () => request("GET", "/me/rivals", { query: { limit: MOST_SHOWN } }),
    enabled: !!me,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  return data?.items.slice(0, MOST_SHOWN).map(
    ({ player, name, waiting }) =>
      waiting && (
        <Link key={player} href={challengePath({ id: waiting })} className="home-waiting">
          <Icon name="ghost" />
          <span>
            <Trans>
              <bdi>{name}</bdi> challenges you
            </Trans>
          </span>
          <Icon name="forward" />
        </Link>
      ),
  );
}
