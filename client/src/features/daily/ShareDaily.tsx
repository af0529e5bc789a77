import { t } from "@lingui/core/macro";
import { useAddress } from "../../api/site";
import type { ScreenProps } from "../../game/screenProps";
import { CopyField } from "../../ui/CopyField";
import { ShareButton } from "../../ui/ShareButton";
import { useCalendar } from "./clearing";
import { shareText } from "./shareText";
import { DAILY_PATH, useDaily } from "./today";
import "./daily.css";

/** The player's timed try or clear, as text to pass on. */
export function ShareDaily({ game, me, withPreview }: ScreenProps & { withPreview?: boolean }) {
  const { origin } = useAddress() ?? location;
  const { language } = game.settings;
  // The reader may usually play in another language.
  const path = `${DAILY_PATH}?language=${language}`;
  const { data: today } = useDaily(language);
  const { data: calendar } = useCalendar(language, game.daily?.slice(0, 7));
  const text = shareText(game, me, {
    streak: today?.date === game.daily ? today.streak : 0,
    clear: calendar?.items.find(({ date }) => date === game.daily)?.clear ?? null,
  });
  return (
    <>
      {withPreview && <p className="daily-share centred">{text}</p>}
      <CopyField
        label={t`Your result, to share`}
        text={`${text} ${origin}${path}`}
        action={t`Copy result`}
        long
      />
      <ShareButton text={text} path={path} />
    </>
  );
}
