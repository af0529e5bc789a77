import { useState } from "react";
import type { GameView } from "../../api/types";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { useLockRoom } from "./commands";
import { Players } from "./Players";
import { SeriesButton } from "./SeriesButton";
import { SettingsForm } from "./SettingsForm";
import "./host.css";

export function HostPanel({ game }: { game: GameView }) {
  const [sheet, setSheet] = useState<"settings" | "players" | null>(null);
  const locking = useLockRoom(game.id);
  const { locked } = game.room;
  const isOpen = game.status === "open";
  const close = () => setSheet(null);

  return (
    <>
      <div className="row host-controls">
        {isOpen && <Button onClick={() => setSheet("settings")}>Settings</Button>}
        <Button onClick={() => setSheet("players")}>Players</Button>
        {isOpen && <SeriesButton game={game} />}
        <Button onClick={() => locking.mutate(!locked)}>
          {locked ? "Unlock room" : "Lock room"}
        </Button>
      </div>
      <Problem error={locking.error} />
      {sheet === "settings" && isOpen && (
        <Sheet title="Settings of this round" onClose={close}>
          <SettingsForm game={game} />
        </Sheet>
      )}
      {sheet === "players" && (
        <Sheet title="Players" onClose={close}>
          <Players game={game} />
        </Sheet>
      )}
    </>
  );
}
