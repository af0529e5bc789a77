import { Link } from "wouter";
import { markedName } from "../../player/names";
import { answerPath, type Challenge } from "./challenges";
import "./challenge.css";

/** Who has answered. Each row opens that answer. */
export function ChallengeAnswers({ challenge }: { challenge: Challenge }) {
  return (
    <ul className="answers" aria-label="Answers">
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
  if (lead === 0) return "drew";
  return lead > 0 ? `won by ${lead}` : `lost by ${-lead}`;
}
