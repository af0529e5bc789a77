import { Link } from "wouter";
import type { Person } from "../api/types";
import { hue, hueOf } from "../lib/hues";
import { Icon, type IconName } from "../ui/Icon";
import { kindOf } from "./names";
import "./player.css";

type Props = {
  person: Person & { ghost?: boolean };
  seat?: number;
  isMe: boolean;
  /** The name leads to the profile, if there is one. */
  linked?: boolean;
};

/** A name beside a little die in the colour of its seat. */
export function PlayerName({
  person: { id, name, bot, ghost, deleted },
  seat,
  isMe,
  linked,
}: Props) {
  const kind = kindOf({ bot, ghost });
  return (
    <span className="player">
      <PlayerDie name={name} icon={kind} colour={seat === undefined ? hueOf(id) : hue(seat)} />
      {linked && !kind && !deleted ? (
        <Link href={`/p/${id}`} className="player-name" dir="auto">
          {name}
        </Link>
      ) : (
        <bdi className="player-name">{name}</bdi>
      )}
      {kind && <span className="tag">{kind}</span>}
      {isMe && <span className="soft">(you)</span>}
    </span>
  );
}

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
