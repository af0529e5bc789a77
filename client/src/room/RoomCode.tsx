import { t } from "@lingui/core/macro";
import "./room.css";

export function RoomCode({ code }: { code: string }) {
  return (
    <p className="room-code" role="img" aria-label={t`Room code ${{ code: [...code].join(" ") }}`}>
      {[...code].map((letter, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: letters repeat, and never move
        <span key={index}>{letter}</span>
      ))}
    </p>
  );
}
