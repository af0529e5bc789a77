import "@fontsource-variable/fredoka/wght.css";
import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/choices.css";

import { i18n } from "@lingui/core";
import { I18nProvider } from "@lingui/react";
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
    <I18nProvider i18n={i18n}>
      <App />
    </I18nProvider>
  </StrictMode>,
);
