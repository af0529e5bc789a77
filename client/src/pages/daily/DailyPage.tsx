import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { boardDate, ordinal } from "../../lib/wording";
import { useLinkedLanguage } from "../../settings/boardLanguage";
import { LanguageSelect } from "../../ui/LanguageSelect";
import "../../features/daily/daily.css";
import type { Schema } from "../../api/types";
import { usePages } from "../../api/usePages";
import { ClearButton } from "../../features/daily/ClearButton";
import { ShareDaily } from "../../features/daily/ShareDaily";
import { DAILY_REFRESH_MS, useDaily, useDailyGame } from "../../features/daily/today";
import { Ranking, SignUpToRank } from "../../features/leaders/Ranking";
import { LandingLayout } from "../../features/start/LandingLayout";
import { RulesLink } from "../../features/start/RulesLink";
import { gamePath } from "../../game/navigation";
import { useGame } from "../../game/useGame";
import { useTitle } from "../../lib/useTitle";
import { useMe } from "../../player/session";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loading, NotLoaded } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Calendar } from "./Calendar";

type Today = Schema<"DailyView">;

const TODAY = t({ message: "today", context: "on dice", comment: "5 letters at most" });
// biome-ignore format: a path reads best on one line
const PATH = ([[0, 3], [1, 2], [2, 1], [2, 2], [2, 3]] as const).slice(0, TODAY.length);
const TRAIL = { path: PATH };
const TILES = [0, 1, 2, 3].map((row) =>
  [0, 1, 2, 3].map((column) => TODAY[PATH.findIndex(([r, c]) => r === row && c === column)] ?? "?"),
);

export function DailyPage() {
  useTitle(t`Daily board`);
  const [language, setLanguage] = useLinkedLanguage();
  const { data: today, error } = useDaily(language);
  if (!today) return error ? <NotLoaded reason={error.message} /> : <Loading />;
  const date = boardDate(today.date, "full");
  return (
    <LandingLayout tiles={TILES} trail={TRAIL} title={t`Daily board`} pitch={date}>
      {today.game_id && today.score !== null ? (
        <Played today={today} gameId={today.game_id} />
      ) : (
        <ToPlay today={today} />
      )}
      <p className="centred soft small">{nextBoardIn(today.ms_left)}</p>
      <LanguageSelect value={today.language} onChange={setLanguage} />
      <Calendar today={today.date} language={today.language} />
      <section className="card snug stack">
        <h2 className="centred">
          <Trans>Today’s leaderboard</Trans>
        </h2>
        <TodaysRanking key={today.date} today={today} />
        <SignUpToRank />
      </section>
    </LandingLayout>
  );
}

function TodaysRanking({ today: { language, guest_count: guests } }: { today: Today }) {
  const pages = usePages("/daily/leaderboard", {
    query: { language },
    refetchInterval: DAILY_REFRESH_MS,
  });
  if (guests === 0) return <Ranking pages={pages} />;
  const onlyGuests = plural(guests, {
    one: "# guest has played, and nobody with an account yet.",
    other: "# guests have played, and nobody with an account yet.",
  });
  return (
    <>
      <Ranking pages={pages} none={onlyGuests} />
      {!!pages.items?.length && (
        <p className="centred soft small">
          <Trans>
            These places are among accounts.{" "}
            <Plural
              value={guests}
              one="# guest has played too."
              other="# guests have played too."
            />
          </Trans>
        </p>
      )}
    </>
  );
}

function ToPlay({ today }: { today: Today }) {
  const starting = useDailyGame(today.language);
  const { player_count: players, streak } = today;
  return (
    <>
      <p className="centred">
        <Trans>
          One board for everyone. You get three minutes and one try, and then all the time you like
          to clear it.
        </Trans>
        {players > 0 &&
          ` ${plural(players, { one: "# player so far.", other: "# players so far." })}`}
      </p>
      <Button look="primary large" disabled={starting.isPending} onClick={() => starting.mutate()}>
        <Icon name="play" />
        {today.game_id ? t`Back to today’s board` : t`Play today’s board`}
      </Button>
      <Problem error={starting.error} />
      {streak === 0 && !today.game_id && <RulesLink mode="classic" />}
      {streak > 0 && !today.game_id && (
        <p className="centred">
          <Trans>
            Keep your{" "}
            <strong>
              <Plural value={streak} one="#-day streak" other="#-day streak" />
            </strong>{" "}
            going.
          </Trans>
        </p>
      )}
    </>
  );
}

function Played({ today, gameId }: { today: Today; gameId: string }) {
  const me = useMe();
  const { data: game } = useGame(gameId);
  const { score, rank, player_count, guest_count, streak, clear } = today;
  const points = score ?? 0;
  const place = ordinal(rank ?? 1);
  return (
    <section className="card stack" aria-label={t`Today’s result`}>
      {clear?.left === 0 && (
        <h2 className="centred">
          <Trans>You cleared today’s board!</Trans>
        </h2>
      )}
      <ul className="daily-figures">
        <li>
          <Plural
            value={points}
            one={
              <Trans>
                <strong>#</strong> point
              </Trans>
            }
            other={
              <Trans>
                <strong>#</strong> points
              </Trans>
            }
          />
        </li>
        <li>
          <Trans>
            <strong>{place}</strong> of{" "}
            <Plural value={player_count} one="# player" other="# players" />
          </Trans>
        </li>
        <li>
          <Plural
            value={streak}
            one={
              <Trans>
                <strong>#</strong> day streak
              </Trans>
            }
            other={
              <Trans>
                <strong>#</strong> day streak
              </Trans>
            }
          />
        </li>
      </ul>
      {guest_count > 0 && (
        <p className="centred soft small">
          <Trans>
            Your place is among all of today’s players, including{" "}
            <Plural value={guest_count} one="# guest" other="# guests" />.
          </Trans>
        </p>
      )}
      {!clear?.finished && <ClearButton day={today.date} language={today.language} />}
      {game?.solution && <ShareDaily game={game} me={me?.id} />}
      <Link href={gamePath({ id: gameId })} className="centred">
        <Trans>Review your round</Trans>
      </Link>
    </section>
  );
}

function nextBoardIn(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const hours = Math.round(minutes / 60);
  return minutes < 90
    ? plural(minutes, { one: "A new board in # minute.", other: "A new board in # minutes." })
    : plural(hours, { one: "A new board in # hour.", other: "A new board in # hours." });
}
