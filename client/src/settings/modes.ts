import type { ModeName } from "../api/types";
import { classic } from "./classic/mode";
import type { Mode } from "./mode";
import { search } from "./search/mode";

export const MODES: Record<ModeName, Mode> = { classic, search };
