import { useAddress } from "../../api/site";
import type { Schema } from "../../api/types";
import type { ScreenProps } from "../../game/screenProps";
import { count, ordinal } from "../../lib/wording";
import { CopyField } from "../../ui/CopyField";
import { ShareButton } from "../../ui/ShareButton";
import { shareText } from "./shareText";
import { DAILY_PATH } from "./today";
import "./daily.css";

/** The player's result on today's board, with buttons to share it. */
export function DailyResult({ game, me, today }: ScreenProps & { today: Schema<"DailyView"> }) {
  const { origin } = useAddress() ?? location;
  const text = shareText(game, me, today.streak);
  return (
    <>
      <ul className="daily-figures">
        <li>
          <strong>{today.score}</strong> {today.score === 1 ? "point" : "points"}
        </li>
        <li>
          <strong>{ordinal(today.rank ?? 1)}</strong> of {count(today.player_count, "player")}
        </li>
        <li>
          <strong>{today.streak}</strong> day streak
        </li>
      </ul>
      {today.guest_count > 0 && (
        <p className="centred soft small">
          Your place is among all of today’s players, including {count(today.guest_count, "guest")}.
        </p>
      )}
      <CopyField
        label="Your result, to share"
        text={`${text} ${origin}${DAILY_PATH}`}
        action="Copy result"
        long
      />
      <ShareButton text={text} path={DAILY_PATH} />
    </>
  );
}
