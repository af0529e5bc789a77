import { hue } from "../ui/hues";
import "./player.css";

type Props = { name: string; seat: number; isMe: boolean };

/** A name beside a little die in the colour of its seat. */
export function PlayerName({ name, seat, isMe }: Props) {
  return (
    <span className="player">
      <span className="player-die" style={{ background: hue(seat) }} aria-hidden="true">
        {[...name][0]?.toUpperCase()}
      </span>
      <bdi className="player-name">{name}</bdi>
      {isMe && <span className="soft">(you)</span>}
    </span>
  );
}
