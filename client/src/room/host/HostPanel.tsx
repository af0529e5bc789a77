import { useState } from "react";
import type { GameView } from "../../api/types";
import { headcount } from "../../game/state";
import { CrowdAdvice, isCrowd } from "../../settings/CrowdAdvice";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { currentOptions, useLockRoom, useNewSettings } from "./commands";
import { Players } from "./Players";
import { SettingsForm } from "./SettingsForm";
import "./host.css";

export function HostPanel({ game }: { game: GameView }) {
  const [sheet, setSheet] = useState<"settings" | "players" | null>(null);
  const locking = useLockRoom(game.id);
  const changing = useNewSettings(game);
  const { locked } = game.room;
  const isOpen = game.status === "open";
  const close = () => setSheet(null);

  return (
    <>
      {isOpen && isCrowd(headcount(game), game.settings.scoring) && (
        <CrowdAdvice
          onAccept={() => changing.mutate({ ...currentOptions(game), scoring: "all" })}
        />
      )}
      <div className="row host-controls">
        {isOpen && <Button onClick={() => setSheet("settings")}>Settings</Button>}
        <Button onClick={() => setSheet("players")}>Players</Button>
        <Button onClick={() => locking.mutate(!locked)}>
          {locked ? "Unlock room" : "Lock room"}
        </Button>
      </div>
      <Problem error={locking.error ?? changing.error} />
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
