import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { playerPath } from "./paths";

type Props = { player: Schema<"Named"> };

const STANDINGS = {
  hidden: t({ message: "hidden", context: "a player’s standing" }),
  suspended: t({ message: "suspended", context: "a player’s standing" }),
};

/** Leads to the operator's page about a player, unless they are deleted. */
export function NameLink({ player }: Props) {
  const name = <bdi>{player.name}</bdi>;
  return player.standing ? <Link href={playerPath(player)}>{name}</Link> : name;
}

/** Nothing for a person in good standing. */
export function PlayerTags({ player: { bot, standing } }: Props) {
  return (
    <>
      {bot && (
        <>
          {" "}
          <span className="tag">
            <Trans>bot</Trans>
          </span>
        </>
      )}
      {standing && standing !== "good" && (
        <>
          {" "}
          <span className="tag admin-mark">{STANDINGS[standing]}</span>
        </>
      )}
    </>
  );
}
