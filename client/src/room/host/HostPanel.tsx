import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { GameView } from "../../api/types";
import { usePageState } from "../../lib/usePageState";
import type { Options } from "../../settings/options";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { currentOptions, useLockRoom } from "./commands";
import { Players } from "./Players";
import { SeriesButton } from "./SeriesButton";
import { SettingsForm } from "./SettingsForm";
import "./host.css";

export function HostPanel({ game }: { game: GameView }) {
  const [showsPlayers, setShowsPlayers] = useState(false);
  // Kept with the page, since saving a list may take a detour to sign up.
  const [form, setForm] = usePageState<{ round: string; options: Options } | null>(
    "settings",
    null,
  );
  // A saved change of game replaces this panel before its form can close, so the mode counts too.
  const round = `${game.id} ${game.mode}`;
  const edit = (options: Options) => setForm({ round, options });
  const locking = useLockRoom(game.id);
  const { locked } = game.room;
  const isOpen = game.status === "open";

  return (
    <>
      <div className="row host-controls">
        {isOpen && (
          <Button onClick={() => edit(currentOptions(game))}>
            <Trans>Options</Trans>
          </Button>
        )}
        <Button onClick={() => setShowsPlayers(true)}>
          <Trans>Players</Trans>
        </Button>
        {isOpen && <SeriesButton game={game} />}
        <Button onClick={() => locking.mutate(!locked)}>
          {locked ? t`Unlock room` : t`Lock room`}
        </Button>
      </div>
      <Problem error={locking.error} />
      {form?.round === round && isOpen && (
        <Sheet title={t`Options`} onClose={() => setForm(null)}>
          <SettingsForm game={game} options={form.options} onChange={edit} />
        </Sheet>
      )}
      {showsPlayers && (
        <Sheet title={t`Players`} onClose={() => setShowsPlayers(false)}>
          <Players game={game} />
        </Sheet>
      )}
    </>
  );
}
