import { Announcement } from "../../game/Announcement";
import { figure } from "../../lib/wording";
import { Icon } from "../../ui/Icon";
import "./par-bar.css";

const BOTS = ["Sprout", "Scout", "Sage"];

/** The three bots' scores along one bar, on which the next to beat is marked. */
export function ParBar({ par, score }: { par: number[]; score: number }) {
  const beaten = par.filter((target) => score > target).length;
  return (
    <>
      <ol className="par-bar" aria-label="Par">
        {par.map((target, level) => {
          const from = par[level - 1] ?? 0;
          const share = Math.max(0, Math.min(1, (score - from) / (target - from || 1)));
          return (
            <li
              key={BOTS[level]}
              aria-current={level === beaten ? "step" : undefined}
              data-beaten={level < beaten || undefined}
            >
              <span className="par-label">
                {level <= beaten && <Icon name={level < beaten ? "tick" : "bot"} />}
                {level === beaten && "Beat "}
                {BOTS[level]}
                {level < beaten ? (
                  <span className="spoken-only">, beaten</span>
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
        level={beaten}
        text={`You beat ${BOTS[beaten - 1]}${beaten === par.length ? ", the best bot" : ""}!`}
      />
    </>
  );
}
