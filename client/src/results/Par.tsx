import { t } from "@lingui/core/macro";
import { PAR_BOTS, parVerdict } from "../game/par";
import { figure } from "../lib/wording";
import { Icon } from "../ui/Icon";

/** A score against what the three bots would make of the same board. */
export function Par({ par, score }: { par: number[]; score: number }) {
  return (
    <>
      <ol
        className="par-bots"
        aria-label={t({
          message: "Par",
          comment: "The scores that three bots would make on this board",
        })}
      >
        {par.map((points, level) => (
          <li key={points} data-reached={score >= points || undefined}>
            <span className="par-bot">
              <Icon name={score >= points ? "tick" : "bot"} />
            </span>
            <span>
              {PAR_BOTS[level]} <strong>{figure(points)}</strong>
            </span>
          </li>
        ))}
      </ol>
      <p className="centred par-verdict">{parVerdict(par, score)}</p>
    </>
  );
}
