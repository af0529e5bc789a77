import { Trans } from "@lingui/react/macro";
import { StandingsList } from "./StandingsList";
import type { ScreenProps } from "./screenProps";
import { isSolo } from "./state";

/** The standings beside a game that is being played. */
export function RoundStandings({ game, me }: ScreenProps) {
  if (isSolo(game) && game.players.length < 2) return null;
  return (
    <section className="round-standings">
      <h2>
        <Trans>Standings</Trans>
      </h2>
      <StandingsList game={game} me={me} />
    </section>
  );
}
