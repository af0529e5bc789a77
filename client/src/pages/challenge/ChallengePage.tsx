import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, useSearchParams } from "wouter";
import { command } from "../../api/http";
import { ChallengeLink } from "../../features/challenge/ChallengeLink";
import {
  type Challenge,
  challengeQuery,
  waitingChallenge,
} from "../../features/challenge/challenges";
import { RivalTally } from "../../features/challenge/RivalTally";
import { dailyPath, useDaily, useDailyGame } from "../../features/daily/today";
import { NotForPupils } from "../../features/groups/lazy";
import { LandingLayout } from "../../features/start/LandingLayout";
import { RulesLink } from "../../features/start/RulesLink";
import { useSoloGame } from "../../game/commands";
import { gamePath } from "../../game/navigation";
import { useTitle } from "../../lib/useTitle";
import { NameForm } from "../../player/NameForm";
import { markedName } from "../../player/names";
import { isGuest, isPupil, useMe } from "../../player/session";
import { describeOptions } from "../../settings/describe";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loading, RefusedPage } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Tags } from "../../ui/Tags";
import { FriendsAnswer } from "./FriendsAnswer";
import { OwnAnswer } from "./OwnAnswer";
import { WhoAnswered } from "./WhoAnswered";

const REFRESH_MS = 15_000;

export function ChallengePage({ id }: { id: string }) {
  useTitle(t`A challenge`);
  const me = useMe();
  const [params] = useSearchParams();
  const {
    data: challenge,
    error,
    refetch,
  } = useQuery({ ...challengeQuery(id), refetchInterval: REFRESH_MS });
  if (!challenge) {
    return error ? <RefusedPage error={error} missing={t`No challenge here`} /> : <Loading />;
  }
  if (isPupil(me) && !challenge.group_id) return <NotForPupils />;
  const { own, score, word_count, settings, game_id, answers, comparison } = challenge;
  if (comparison) {
    return <OwnAnswer challenge={challenge} comparison={comparison} onAnswered={refetch} />;
  }
  const chosen = answers.find((answer) => answer.game_id === params.get("answer"));
  if (own && game_id && chosen) {
    return <FriendsAnswer challenge={challenge} sentId={game_id} answerId={chosen.game_id} />;
  }
  const name = markedName(challenge);
  return (
    <LandingLayout
      title={
        own ? (
          t`Your challenge`
        ) : (
          <Trans>
            <bdi>{name}</bdi> challenges you
          </Trans>
        )
      }
      pitch={
        own
          ? t`You scored ${plural(score, { one: "# point", other: "# points" })} from ${plural(word_count, { one: "# word", other: "# words" })}.`
          : t`${plural(score, { one: "# point", other: "# points" })} from ${plural(word_count, { one: "# word", other: "# words" })}. Can you beat that on the same board?`
      }
    >
      <Tags label={t`Options`} tags={describeOptions(settings)} />
      {!own && challenge.rivals[0] && <RivalTally rival={challenge.rivals[0]} />}
      {own && <ChallengeLink challenge={challenge} />}
      {game_id ? (
        <Link href={gamePath({ id: game_id })} className="button pine large">
          <Trans>Go to your round</Trans>
        </Link>
      ) : (
        <Accept challenge={challenge} />
      )}
      {(own || answers.length > 0) && <WhoAnswered challenge={challenge} />}
    </LandingLayout>
  );
}

function Accept({ challenge }: { challenge: Challenge }) {
  const me = useMe();
  const answering = useSoloGame(() =>
    command("/challenges/{id}/answer", { path: { id: challenge.id } }),
  );
  const { language } = challenge.settings;
  const daily = useDailyGame(language);
  const { data: today } = useDaily(language, challenge.daily !== null);
  if (challenge.daily && !today) return null;
  const dailyFirst = challenge.daily && today?.score === null;
  const starting = dailyFirst ? daily : answering;
  return (
    <>
      {(me === null || isGuest(me)) && <NameForm name={me?.name ?? ""} />}
      {dailyFirst && (
        <p>
          <Trans>
            This challenge would give away today’s{" "}
            <Link href={dailyPath(language)}>daily board</Link>. Play your one try first, and its
            results lead back here.
          </Trans>
        </p>
      )}
      <Button
        look="primary large"
        disabled={starting.isPending}
        onClick={() => {
          waitingChallenge.set(dailyFirst ? { id: challenge.id, name: challenge.name } : null);
          starting.mutate();
        }}
      >
        <Icon name={dailyFirst ? "play" : "ghost"} />
        {dailyFirst ? t`Play today’s board` : t`Race the ghost`}
      </Button>
      <Problem error={starting.error} />
      <RulesLink mode={challenge.settings.mode} />
    </>
  );
}
