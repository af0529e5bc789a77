import { LandingLayout } from "../../features/start/LandingLayout";
import { RulesLink } from "../../features/start/RulesLink";
import { StartGameForm } from "../../features/start/StartGameForm";
import { usePageState } from "../../lib/usePageState";
import { useTitle } from "../../lib/useTitle";
import { optionsFromLink } from "../../settings/links";
import { modeOf } from "../../settings/newGame";
import { PresetChoice } from "../../settings/PresetChoice";
import { PRESETS, presetOf } from "../../settings/presets";

/** The page for a shared board's link. The clock does not start until the player does. */
export function SharedBoardPage() {
  useTitle("A board for you");
  const [options, setOptions] = usePageState(
    "options",
    optionsFromLink(location.search + location.hash),
  );
  return (
    <LandingLayout
      title="A board for you"
      pitch={
        <>
          {options.seed && (
            <>
              Its seed is <strong>{options.seed}</strong>.{" "}
            </>
          )}
          Everyone with this link gets the same letters, in a{" "}
          {PRESETS[presetOf(options)].name.toLowerCase()} game.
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
