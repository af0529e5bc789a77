import type { ModeName } from "../api/types";
import { classic } from "../classic/mode";
import { search } from "../search/mode";
import type { Mode } from "./mode";

export const MODES: Record<ModeName, Mode> = { classic, search };
