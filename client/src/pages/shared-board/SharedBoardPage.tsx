import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { LandingLayout } from "../../features/start/LandingLayout";
import { RulesLink } from "../../features/start/RulesLink";
import { StartGameForm } from "../../features/start/StartGameForm";
import { usePageState } from "../../lib/usePageState";
import { useTitle } from "../../lib/useTitle";
import { optionsFromLink } from "../../settings/links";
import { modeOf } from "../../settings/newGame";
import { PresetChoice } from "../../settings/PresetChoice";
import { type PresetName, presetOf } from "../../settings/presets";

const PITCHES: Record<PresetName, string> = {
  classic: t`Everyone with this link gets the same letters, in a classic game.`,
  sprint: t`Everyone with this link gets the same letters, in a sprint game.`,
  search: t`Everyone with this link gets the same letters, in a word search game.`,
};

/** The page for a shared board's link. The clock does not start until the player does. */
export function SharedBoardPage() {
  useTitle(t`A board for you`);
  const [options, setOptions] = usePageState(
    "options",
    optionsFromLink(location.search + location.hash),
  );
  return (
    <LandingLayout
      title={t`A board for you`}
      pitch={
        <>
          {options.seed && (
            <>
              <Trans comment="Of a board">
                Its seed is <strong>{ph({ seed: options.seed })}</strong>.
              </Trans>{" "}
            </>
          )}
          {PITCHES[presetOf(options)]}
        </>
      }
    >
      {/* A seed deals another board in a Sprint, so only a typed board offers the choice. */}
      {modeOf(options) === "classic" && options.board && (
        <PresetChoice options={options} onChange={setOptions} among={["classic", "sprint"]} />
      )}
      <StartGameForm options={options} onChange={setOptions} />
      <RulesLink mode={modeOf(options)} />
    </LandingLayout>
  );
}
