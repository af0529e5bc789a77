import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ComponentType } from "react";
import type { ModeName } from "../../api/types";
import { lastMode } from "../../game/saved";
import { useStore } from "../../lib/store";
import { useTitle } from "../../lib/useTitle";
import { ClassicHelp } from "../../modes/classic/ClassicHelp";
import { SearchHelp } from "../../modes/search/SearchHelp";
import { ModeChoice } from "../../settings/ModeChoice";
import { BackLink } from "../../ui/BackLink";
import "./how-to-play.css";

const LESSONS: Record<ModeName, ComponentType> = { classic: ClassicHelp, search: SearchHelp };

export function HowToPlayPage() {
  useTitle(t`How to play`);
  const mode = useStore(lastMode);
  const Lesson = LESSONS[mode];
  return (
    <>
      <BackLink />
      <div className="help">
        <div className="stack help-top">
          <h1 className="centred">
            <Trans>How to play</Trans>
          </h1>
          <ModeChoice mode={mode} onChange={lastMode.set} />
        </div>
        <Lesson />
      </div>
    </>
  );
}
