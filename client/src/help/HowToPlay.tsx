import type { ComponentType } from "react";
import type { ModeName } from "../api/types";
import { ClassicHelp } from "../classic/ClassicHelp";
import { lastMode } from "../game/memory";
import { ModeChoice } from "../modes/ModeChoice";
import { SearchHelp } from "../search/SearchHelp";
import { useStore } from "../ui/store";
import { useTitle } from "../ui/useTitle";
import "./help.css";

const LESSONS: Record<ModeName, ComponentType> = { classic: ClassicHelp, search: SearchHelp };

export function HowToPlay() {
  useTitle("How to play");
  const mode = useStore(lastMode);
  const Lesson = LESSONS[mode];
  return (
    <div className="help">
      <div className="stack help-top">
        <h1 className="centred">How to play</h1>
        <ModeChoice mode={mode} onChange={lastMode.set} />
      </div>
      <Lesson />
    </div>
  );
}
