import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { usePages } from "../../api/usePages";
import { DailyResult } from "../../features/daily/DailyResult";
import { DAILY_REFRESH_MS, useDaily, useDailyGame } from "../../features/daily/today";
import { Ranking, SignUpToRank } from "../../features/leaders/Ranking";
import { LandingLayout } from "../../features/start/LandingLayout";
import { RulesLink } from "../../features/start/RulesLink";
import { gamePath } from "../../game/navigation";
import { useGame } from "../../game/useGame";
import { useTitle } from "../../lib/useTitle";
import { count } from "../../lib/wording";
import { useMe } from "../../player/session";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loading, NotLoaded } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";

type Today = Schema<"DailyView">;

const TILES = ["???t", "??o?", "?day", "????"].map((row) => [...row]);
// biome-ignore format: a path reads best on one line
const TRAIL = { path: [[0, 3], [1, 2], [2, 1], [2, 2], [2, 3]] } as const;

export function DailyPage() {
  useTitle("Daily board");
  const { data: today, error } = useDaily();
  if (!today) return error ? <NotLoaded reason={error.message} /> : <Loading />;
  const date = new Date(today.date).toLocaleDateString([], { dateStyle: "full", timeZone: "UTC" });
  return (
    <LandingLayout tiles={TILES} trail={TRAIL} title="Daily board" pitch={date}>
      {today.game_id && today.score !== null ? (
        <Played today={today} gameId={today.game_id} />
      ) : (
        <ToPlay today={today} />
      )}
      <p className="centred soft small">A new board in {timeLeft(today.ms_left)}.</p>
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
        One board for everyone. You get three minutes, and one try.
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
  return (
    <section className="card stack" aria-label="Today’s result">
      {game?.solution && <DailyResult game={game} me={me?.id} today={today} />}
      <Link href={gamePath({ id: gameId })} className="button pine">
        Review your round
      </Link>
    </section>
  );
}

function timeLeft(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  return minutes < 90 ? count(minutes, "minute") : count(Math.round(minutes / 60), "hour");
}
