import type { Person } from "../../api/types";
import { createStore } from "../../lib/store";

export type Reportable = Pick<Person, "id" | "name" | "bot"> & { number?: number | null };

/** Whom a report may be about, and in which game. */
export type Subject = { people: Reportable[]; gameId?: string };

/** Set while the sheet is open. It is outside any page, because a next round replaces the page. */
export const reportSubject = createStore<Subject | null>(null);
