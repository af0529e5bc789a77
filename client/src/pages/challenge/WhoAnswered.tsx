import { Trans } from "@lingui/react/macro";
import { ChallengeAnswers } from "../../features/challenge/ChallengeAnswers";
import type { Challenge } from "../../features/challenge/challenges";

export function WhoAnswered({ challenge }: { challenge: Challenge }) {
  return (
    <section className="card stack">
      <h2>
        <Trans>Who answered</Trans>
      </h2>
      {challenge.answers.length > 0 ? (
        <ChallengeAnswers challenge={challenge} />
      ) : (
        <p className="soft">
          <Trans>Nobody yet.</Trans>
        </p>
      )}
    </section>
  );
}
