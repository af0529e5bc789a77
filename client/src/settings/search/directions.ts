import { t } from "@lingui/core/macro";
import type { Settings } from "../../api/types";

type Wording = { label: string; tag: string; hint: string };

/** How the words of a grid run: as a choice, among the settings, and above the grid. */
export const DIRECTIONS: Record<Settings["directions"], Wording> = {
  easy: {
    label: t`Across and down`,
    tag: t`Words run across and down`,
    hint: t`Across and down`,
  },
  forward: {
    label: t`Diagonals too`,
    tag: t`Words run across, down and diagonally`,
    hint: t`Never backwards`,
  },
  all: {
    label: t`Backwards too`,
    tag: t`Words run in any direction`,
    hint: t`In any direction`,
  },
};
