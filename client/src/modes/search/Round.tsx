import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { FoundSoFar } from "../../game/FoundSoFar";
import { RoundStandings } from "../../game/RoundStandings";
import { StillHidden } from "../../game/StillHidden";
import type { ScreenProps } from "../../game/screenProps";
import { PlayArea } from "./PlayArea";
import { TurnBanner } from "./TurnBanner";
import "../../game/round.css";
import "./search.css";

/** A search being played, in turns or as a race. */
export function Round({ game, me }: ScreenProps) {
  const { exact, lower_case } = game.settings;
  return (
    <div
      className="round search"
      data-exact={exact || undefined}
      data-lower-case={lower_case || undefined}
    >
      <TurnBanner game={game} me={me} />
      <RoundStandings game={game} me={me} />
      <PlayArea game={game} me={me} />
      <section className="round-words stack">
        <StillHidden game={game} />
        <div className="stack search-found">
          <h2>
            <Trans comment="The words that have been found">Found</Trans>
          </h2>
          {game.words.length === 0 && (
            <p className="soft">
              {exact
                ? t`Only the words of the list count, for a point each.`
                : t`Any word scores a point a letter, and a planted word double.`}
            </p>
          )}
          <FoundSoFar
            game={game}
            me={me}
            label={t({ message: "Found", comment: "The words that have been found" })}
          />
        </div>
      </section>
    </div>
  );
}
