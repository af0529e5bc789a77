import { Link } from "wouter";
import type { Person } from "../api/types";
import { hue, hueOf } from "../ui/hues";
import { Icon } from "../ui/Icon";
import "./player.css";

type Props = {
  person: Person;
  seat?: number;
  isMe: boolean;
  /** The name leads to the profile, unless it is a bot's: a bot has none. */
  linked?: boolean;
};

/** A name beside a little die in the colour of its seat. */
export function PlayerName({ person: { id, name, bot }, seat, isMe, linked }: Props) {
  return (
    <span className="player">
      <PlayerDie name={name} bot={bot} colour={seat === undefined ? hueOf(id) : hue(seat)} />
      {linked && !bot ? (
        <Link href={`/p/${id}`} className="player-name" dir="auto">
          {name}
        </Link>
      ) : (
        <bdi className="player-name">{name}</bdi>
      )}
      {bot && <span className="tag">bot</span>}
      {isMe && <span className="soft">(you)</span>}
    </span>
  );
}

export function PlayerDie({ name, colour, bot }: { name: string; colour: string; bot?: boolean }) {
  return (
    <span className="player-die" style={{ background: colour }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : [...name][0]?.toUpperCase()}
    </span>
  );
}
