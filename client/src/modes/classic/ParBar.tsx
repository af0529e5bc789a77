import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Announcement } from "../../game/Announcement";
import { Meter } from "../../game/Meter";
import { botsBeaten, PAR_BOTS } from "../../game/par";
import { figure } from "../../lib/wording";
import { Icon } from "../../ui/Icon";
import "./par-bar.css";

/** The three bots' scores along one bar, on which the next to beat is marked. */
export function ParBar({ par, score }: { par: number[]; score: number }) {
  const beaten = botsBeaten(par, score);
  const lastBeaten = PAR_BOTS[beaten - 1] ?? "";
  return (
    <>
      <ol
        className="par-bar"
        aria-label={t({
          message: "Par",
          comment: "The scores that the bots would get on this board",
        })}
      >
        {par.map((target, level) => {
          const bot = PAR_BOTS[level] ?? "";
          const from = par[level - 1] ?? 0;
          const share = Math.max(0, Math.min(1, (score - from) / (target - from || 1)));
          return (
            <li
              key={bot}
              aria-current={level === beaten ? "step" : undefined}
              data-beaten={level < beaten || undefined}
            >
              <span className="par-label">
                {level <= beaten && <Icon name={level < beaten ? "tick" : "bot"} />}
                {level === beaten
                  ? t({
                      message: `Beat ${bot}`,
                      context: "goal",
                      comment: "An order: score more than this bot",
                    })
                  : bot}
                {level < beaten ? (
                  <span className="spoken-only">
                    ,{" "}
                    <Trans comment="After the name of a bot that the player has outscored">
                      beaten
                    </Trans>
                  </span>
                ) : (
                  <strong> {figure(target)}</strong>
                )}
              </span>
              <Meter share={share} />
            </li>
          );
        })}
      </ol>
      <Announcement
        level={beaten}
        text={
          beaten === par.length
            ? t`You beat ${{ bot: lastBeaten }}, the best bot!`
            : t`You beat ${{ bot: lastBeaten }}!`
        }
      />
    </>
  );
}
