import { Trans } from "@lingui/react/macro";
import { memo } from "react";
import { Link } from "wouter";
import type { Person } from "../api/types";
import { playerHue } from "../lib/hues";
import { Icon, type IconName } from "../ui/Icon";
import { isServerBot, KIND_NAMES, kindOf, namesakeMark } from "./names";
import "./player.css";

type Props = {
  person: Person & { ghost?: boolean };
  /** The people of the room, among whom namesakes are told apart. */
  among?: Person[];
  isMe: boolean;
  /** The name leads to the profile, if there is one. */
  linked?: boolean;
};

/** A name beside a little die in the player's colour. */
export const PlayerName = memo(function PlayerName({ person, among = [], isMe, linked }: Props) {
  const { id, name, deleted } = person;
  const kind = kindOf(person);
  const mark = namesakeMark(person, among);
  return (
    <span className="player">
      <PlayerDie name={name} icon={kind} colour={playerHue(person)} />
      {linked && !isServerBot(person) && !deleted ? (
        <Link href={`/p/${id}`} className="player-name" dir="auto">
          {name}
        </Link>
      ) : (
        <bdi className="player-name">{name}</bdi>
      )}
      {/* Apart from the name, so that it stays when a long name is cut short. */}
      {mark && <span className="soft small"> {mark}</span>}
      {kind && <span className="tag">{KIND_NAMES[kind]}</span>}
      {isMe && (
        <span className="soft">
          <Trans>(you)</Trans>
        </span>
      )}
    </span>
  );
});

export function PlayerDie({
  name,
  colour,
  icon,
}: {
  name: string;
  colour: string;
  icon?: IconName;
}) {
  return (
    <span
      className="player-die"
      style={{ background: colour }}
      data-initial={icon ? undefined : [...name][0]?.toUpperCase()}
      aria-hidden="true"
    >
      {icon && <Icon name={icon} />}
    </span>
  );
}
