import { Link } from "wouter";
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
import { boardDate, count, ordinal } from "../../lib/wording";
import { useMe } from "../../player/session";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loading, NotLoaded } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Calendar } from "./Calendar";

type Today = Schema<"DailyView">;

const TILES = ["???t", "??o?", "?day", "????"].map((row) => [...row]);
// biome-ignore format: a path reads best on one line
const TRAIL = { path: [[0, 3], [1, 2], [2, 1], [2, 2], [2, 3]] } as const;

export function DailyPage() {
  useTitle("Daily board");
  const { data: today, error } = useDaily();
  if (!today) return error ? <NotLoaded reason={error.message} /> : <Loading />;
  const date = boardDate(today.date, "full");
  return (
    <LandingLayout tiles={TILES} trail={TRAIL} title="Daily board" pitch={date}>
      {today.game_id && today.score !== null ? (
        <Played today={today} gameId={today.game_id} />
      ) : (
        <ToPlay today={today} />
      )}
      <p className="centred soft small">A new board in {timeLeft(today.ms_left)}.</p>
      <Calendar today={today.date} />
      <section className="card snug stack">
        <h2 className="centred">Today’s leaderboard</h2>
        <TodaysRanking key={today.date} guests={today.guest_count} />
        <SignUpToRank />
      </section>
    </LandingLayout>
  );
}

function TodaysRanking({ guests }: { guests: number }) {
  const pages = usePages("/daily/leaderboard", { refetchInterval: DAILY_REFRESH_MS });
  if (guests === 0) return <Ranking pages={pages} />;
  const played = `${count(guests, "guest")} ${guests === 1 ? "has" : "have"} played`;
  return (
    <>
      <Ranking pages={pages} none={`${played}, and nobody with an account yet.`} />
      {!!pages.items?.length && (
        <p className="centred soft small">These places are among accounts. {played} too.</p>
      )}
    </>
  );
}

function ToPlay({ today }: { today: Today }) {
  const starting = useDailyGame();
  return (
    <>
      <p className="centred">
        One board for everyone. You get three minutes and one try, and then all the time you like to
        clear it.
        {today.player_count > 0 && ` ${count(today.player_count, "player")} so far.`}
      </p>
      <Button look="primary large" disabled={starting.isPending} onClick={() => starting.mutate()}>
        <Icon name="play" />
        {today.game_id ? "Back to today’s board" : "Play today’s board"}
      </Button>
      <Problem error={starting.error} />
      {today.streak === 0 && !today.game_id && <RulesLink mode="classic" />}
      {today.streak > 0 && !today.game_id && (
        <p className="centred">
          Keep your <strong>{today.streak}-day streak</strong> going.
        </p>
      )}
    </>
  );
}

function Played({ today, gameId }: { today: Today; gameId: string }) {
  const me = useMe();
  const { data: game } = useGame(gameId);
  const { score, rank, player_count, guest_count, streak, clear } = today;
  return (
    <section className="card stack" aria-label="Today’s result">
      {clear?.left === 0 && <h2 className="centred">You cleared today’s board!</h2>}
      <ul className="daily-figures">
        <li>
          <strong>{score}</strong> {score === 1 ? "point" : "points"}
        </li>
        <li>
          <strong>{ordinal(rank ?? 1)}</strong> of {count(player_count, "player")}
        </li>
        <li>
          <strong>{streak}</strong> day streak
        </li>
      </ul>
      {guest_count > 0 && (
        <p className="centred soft small">
          Your place is among all of today’s players, including {count(guest_count, "guest")}.
        </p>
      )}
      {!clear?.finished && <ClearButton day={today.date} />}
      {game?.solution && <ShareDaily game={game} me={me?.id} />}
      <Link href={gamePath({ id: gameId })} className="centred">
        Review your round
      </Link>
    </section>
  );
}

function timeLeft(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  return minutes < 90 ? count(minutes, "minute") : count(Math.round(minutes / 60), "hour");
}
