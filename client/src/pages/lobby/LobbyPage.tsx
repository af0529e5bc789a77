import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ResumeGameLink } from "../../features/start/ResumeGameLink";
import { lastSeat } from "../../game/saved";
import { useStore } from "../../lib/store";
import { usePageState } from "../../lib/usePageState";
import { useTitle } from "../../lib/useTitle";
import { NameForm } from "../../player/NameForm";
import { hasAccount, useMe } from "../../player/session";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { ConnectionStatus } from "./ConnectionStatus";
import { GameDetails } from "./GameDetails";
import { GameList } from "./GameList";
import { LookUp } from "./LookUp";
import { NewGameForm } from "./NewGameForm";
import { Notifications } from "./Notifications";
import "./lobby.css";

export function LobbyPage() {
  useTitle(t`Lobby`);
  const me = useMe();
  const seat = useStore(lastSeat);
  const [creating, setCreating] = usePageState("creating", false);
  const [lookedUp, lookUp] = usePageState<string | null>("looked up", null);

  return (
    <div className="lobby">
      <div className="row lobby-top">
        <h1>
          <Trans>Lobby</Trans>
        </h1>
        <ConnectionStatus />
      </div>
      <div className="stack lobby-start">
        {seat && <ResumeGameLink gameId={seat} />}
        <Button look="primary large" onClick={() => setCreating(true)}>
          <Icon name="plus" />
          <Trans>New game</Trans>
        </Button>
      </div>
      <GameList me={me?.id} onLookUp={lookUp} />
      <div className="stack lobby-side">
        <div className="card stack">
          {!hasAccount(me) && <NameForm name={me?.name ?? ""} />}
          <LookUp onLookUp={lookUp} />
        </div>
        <Notifications me={me?.id} />
      </div>
      {creating && (
        <Sheet title={t`New game`} onClose={() => setCreating(false)}>
          <NewGameForm />
        </Sheet>
      )}
      {lookedUp && <GameDetails id={lookedUp} me={me?.id} onClose={() => lookUp(null)} />}
    </div>
  );
}
