import { Announcement } from "../../game/Announcement";
import { figure } from "../../lib/wording";
import { Icon } from "../../ui/Icon";
import "./par.css";

const BOTS = ["Sprout", "Scout", "Sage"];

/** The three bots' scores as one road, on which the next to reach is marked. */
export function ParBar({ par, score }: { par: number[]; score: number }) {
  const reached = par.filter((target) => score >= target).length;
  return (
    <>
      <ol className="par" aria-label="Par">
        {par.map((target, level) => {
          const from = par[level - 1] ?? 0;
          const share = Math.max(0, Math.min(1, (score - from) / (target - from || 1)));
          return (
            <li
              key={BOTS[level]}
              aria-current={level === reached ? "step" : undefined}
              data-reached={level < reached || undefined}
            >
              <span className="par-label">
                {level <= reached && <Icon name={level < reached ? "tick" : "bot"} />}
                {level === reached && "Reach "}
                {BOTS[level]}
                {level < reached ? (
                  <span className="spoken-only">, reached</span>
                ) : (
                  <strong> {figure(target)}</strong>
                )}
              </span>
              <span className="par-track">
                <span style={{ translate: `${100 * (share - 1)}%` }} />
              </span>
            </li>
          );
        })}
      </ol>
      <Announcement
        level={reached}
        text={`You caught ${BOTS[reached - 1]}${reached === par.length ? ", the best bot" : ""}!`}
      />
    </>
  );
}
