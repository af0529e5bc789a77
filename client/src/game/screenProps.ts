import type { Game } from "./state";

/** What every screen of a game is given. `me` is the viewer's id, if they have one. */
export type ScreenProps = { game: Game; me: string | undefined };
