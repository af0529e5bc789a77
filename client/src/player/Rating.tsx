import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { request } from "../api/http";
import type { ModeName } from "../api/types";
import "./player.css";

/** The rating after each of a player's latest rated matches, newest first. */
export function useRatings(playerId: string, mode: ModeName) {
  return useQuery({
    queryKey: ["ratings", playerId, mode],
    queryFn: async () =>
      (await request("GET", "/players/{id}/ratings/{mode}", { path: { id: playerId, mode } }))
        .items,
  });
}

/** The mark after a rating that is based on few matches. */
export function Provisional() {
  return (
    <span
      className="soft"
      role="img"
      aria-label={t({
        message: "provisional",
        comment: "Of a rating that is based on few matches",
      })}
      title={t({ message: "Provisional", comment: "Of a rating that is based on few matches" })}
    >
      ?
    </span>
  );
}

export function RatingChange({ change }: { change: number }) {
  return (
    <span className="rating-change" data-sign={Math.sign(change)}>
      {change < 0 ? "−" : "+"}
      {Math.abs(change)}
    </span>
  );
}
