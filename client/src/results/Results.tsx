import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { GameView } from "../api/types";
import { useIsPastGame } from "../game/navigation";
import { StandingsList } from "../game/StandingsList";
import type { ScreenProps } from "../game/screenProps";
import { everyoneIn, isSolo, seatOf } from "../game/state";
import { useRestOfResults } from "../game/useGame";
import { useTitle } from "../lib/useTitle";
import { ReportButton } from "../player/reporting/ReportButton";
import { AfterRound } from "../room/AfterRound";
import { RoomLink } from "../room/RoomLink";
import { useCurrentRound } from "../room/useCurrentRound";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Loading } from "../ui/Notice";
import { onDemand } from "../ui/onDemand";
import { Headline } from "./Headline";
import { NextRound } from "./NextRound";
import { Par } from "./Par";
import { backToResults, useResultsPage } from "./pages";
import { RatingNews } from "./RatingNews";
import { TallyBar } from "./TallyBar";
import { lengthsDiffer, talliesShown } from "./tallies";
import { WhatNext } from "./WhatNext";
import "./outcome.css";

const Podium = onDemand(async () => (await import("./Podium")).Podium);

type Props = ScreenProps & {
  /** The pages behind the Review and Share buttons. */
  review: ReactNode;
  share: ReactNode;
  /** Only for a viewer who may see it. */
  report?: ReactNode;
  /** Takes the place of Play again. */
  mainAction?: ReactNode;
  /** The best words, and the mode's own news. */
  children: ReactNode;
};

/** How a round went, on one screen. */
export function Results({ game, me, review, share, report, mainAction, children }: Props) {
  const asked = useResultsPage();
  const page = asked === "report" && !report ? null : asked;
  const title = page
    ? {
        review: t({ message: "Review", comment: "The page with a finished round’s words" }),
        share: t`Share`,
        report: t`Who missed what`,
      }[page]
    : t`Results`;
  useTitle(title);
  const isIncomplete = useRestOfResults(game, page !== null);
  const isPast = useIsPastGame();
  const current = useCurrentRound(game, !isPast);

  if (page) {
    return (
      <div className="stack results-page" data-page={page}>
        <div className="results-top">
          <Button onClick={backToResults}>
            <Icon name="back" />
            <Trans>Results</Trans>
          </Button>
          <h1>{title}</h1>
        </div>
        {current.id !== game.id && <NextRound game={game} next={current} me={me} />}
        {isIncomplete ? <Loading /> : { review, share, report }[page]}
      </div>
    );
  }
  return (
    <div className="stack outcome">
      {game.room.series?.finished ? (
        <>
          <Podium series={game.room.series} me={me} />
          <details className="fold">
            <summary>
              <Trans>The last round</Trans>
            </summary>
            <div className="stack">
              <Scores game={game} me={me} />
              {children}
            </div>
          </details>
        </>
      ) : (
        <>
          <Headline game={game} me={me} />
          <Scores game={game} me={me} />
          {children}
        </>
      )}
      {game.source === "quick" && seatOf(game, me) && <RatingNews game={game} />}
      <WhatNext
        game={game}
        current={current}
        isPast={isPast}
        me={me}
        mainAction={mainAction}
        mayShare={!!share}
      />
      <AfterRound game={game} current={current} me={me} />
      <RoomLink game={current} />
      <ReportButton people={everyoneIn(game)} me={me} gameId={game.id} />
    </div>
  );
}

function Scores({ game, me }: ScreenProps) {
  const [first] = game.players;
  const hasRivals = game.players.length > 1 || !isSolo(game);
  return (
    <div className="card stack outcome-scores">
      {hasRivals && <StandingsList game={game} me={me} />}
      {game.par && first && game.players.length === 1 && <Par par={game.par} score={first.score} />}
      {talliesShown(game, me).map((shown, side) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two sides may have one name
        <TallyBar key={side} {...shown} withLength={lengthsDiffer(game)} />
      ))}
      {game.goal && <p className="soft small">{goalText(game, game.goal)}</p>}
    </div>
  );
}

function goalText(game: GameView, { target, found }: NonNullable<GameView["goal"]>): string {
  const shortest = game.tally?.min_length;
  return shortest && lengthsDiffer(game)
    ? t`The team’s goal was ${plural(target, { one: "# common word", other: "# common words" })} of ${plural(shortest, { one: "# letter", other: "# letters" })} or more, and it found ${found}.`
    : t`The team’s goal was ${plural(target, { one: "# common word", other: "# common words" })}, and it found ${found}.`;
}
