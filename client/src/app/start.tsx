import "@fontsource-variable/fredoka/wght.css";
import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/choices.css";

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { flushOutbox } from "../game/outbox";
import { unlockSoundOnTaps } from "../lib/sound";
import { App } from "./App";
import { followTheme } from "./theme";

followTheme();
unlockSoundOnTaps();
void flushOutbox();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
