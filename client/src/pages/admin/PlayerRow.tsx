import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { PlayerTags } from "./NameLink";

type Props = { href: string; player: Schema<"Named">; children: ReactNode };

/** A row of a list that leads to a player, or to a report about them. */
export function PlayerRow({ href, player, children }: Props) {
  return (
    <li>
      <Link href={href} className="admin-row-link">
        <p>
          <strong>
            <bdi>{player.name}</bdi>
          </strong>
          <PlayerTags player={player} />
        </p>
        {children}
      </Link>
    </li>
  );
}
