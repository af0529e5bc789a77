import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { markedName } from "../../player/names";
import { answerPath, type Challenge } from "./challenges";
import "./challenge.css";

/** Who has answered. Each row opens that answer. */
export function ChallengeAnswers({ challenge }: { challenge: Challenge }) {
  return (
    <ul
      className="answers"
      aria-label={t({ message: "Answers", context: "replies to a challenge" })}
    >
      {challenge.answers.map(({ name, bot, score, game_id }) => (
        <li key={game_id}>
          <Link href={answerPath(challenge, game_id)} dir="auto">
            {markedName({ name, bot })}
          </Link>{" "}
          <span className="soft small">{margin(score - challenge.score)}</span>{" "}
          <strong>{score}</strong>
        </li>
      ))}
    </ul>
  );
}

function margin(lead: number): string {
  const points = Math.abs(lead);
  if (lead === 0)
    return t({ message: "drew", comment: "After the name of a player whose score was equal" });
  return lead > 0
    ? t({ message: `won by ${points}`, comment: "After a player’s name" })
    : t({ message: `lost by ${points}`, comment: "After a player’s name" });
}
