import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { usePages } from "../../api/usePages";
import { day, pointCount } from "../../lib/wording";
import { PagedList } from "../../ui/PagedList";
import { ChallengeAnswers } from "./ChallengeAnswers";
import { type Challenge, challengePath } from "./challenges";

/** The challenge's own page has the rest. */
const FIRST_ANSWERS = 3;

export function SentChallenges() {
  const pages = usePages("/me/challenges", { query: { limit: 5 } });
  if (!pages.previous && !pages.items?.length) return null;
  return (
    <section className="card stack">
      <h2>
        <Trans>Challenges sent</Trans>
      </h2>
      <PagedList pages={pages}>
        {(challenges) => (
          <ul className="stack" aria-label={t`Challenges sent`}>
            {challenges.map((challenge) => (
              <Sent key={challenge.id} challenge={challenge} />
            ))}
          </ul>
        )}
      </PagedList>
    </section>
  );
}

function Sent({ challenge }: { challenge: Challenge }) {
  const { score, created_at, answers } = challenge;
  const replies = answers.length;
  return (
    <li className="stack sent-challenge">
      <p className="row spread">
        <Link href={challengePath(challenge)}>
          {pointCount(score)}, {day(created_at)}
        </Link>
        <span className="tag">{plural(replies, { one: "# answer", other: "# answers" })}</span>
      </p>
      {answers.length > 0 && (
        <ChallengeAnswers challenge={{ ...challenge, answers: answers.slice(0, FIRST_ANSWERS) }} />
      )}
    </li>
  );
}
