/** Checked by tsc and never run. A line under `@ts-expect-error` fails the lint if it compiles. */
import { expectTypeOf } from "vitest";
import { command, request } from "./http";
import type { GameSummary, GameView } from "./types";
import { usePages } from "./usePages";

const path = { id: "game" };

expectTypeOf(request("GET", "/games/{id}", { path })).resolves.toEqualTypeOf<GameView>();
expectTypeOf(request("DELETE", "/tokens/current")).resolves.toBeUndefined();
expectTypeOf(command("/games/{id}/start", { path })).resolves.toEqualTypeOf<GameView>();

// @ts-expect-error: there is no such path
request("GET", "/game/{id}", { path });
// @ts-expect-error: the path does not take this method
request("DELETE", "/games/{id}", { path });
// @ts-expect-error: the path's placeholder is not filled
request("GET", "/games/{id}");
// @ts-expect-error: the placeholder has another name
request("GET", "/rooms/{code}", { path });
// @ts-expect-error: the route has no such query parameter
request("GET", "/games", { query: { limit: 5, colour: "red" } });
// @ts-expect-error: the body is missing
request("PUT", "/games/{id}/lock", { path });
// @ts-expect-error: a field of the body has the wrong type
request("PUT", "/games/{id}/lock", { path, body: { locked: "yes" } });
// @ts-expect-error: the body has no such field
request("PUT", "/games/{id}/lock", { path, body: { locked: true, forever: true } });
// @ts-expect-error: there is no such level
command("/games/{id}/bots", { path, body: { level: "unbeatable" } });
// @ts-expect-error: the route takes no request_id, so a retry could act twice
command("/accounts", { body: { name: "Ann", password: "a few odd words" } });

export function usePagesIsTyped() {
  expectTypeOf(usePages("/games").items).toEqualTypeOf<GameSummary[] | undefined>();
  // @ts-expect-error: the route does not return pages
  usePages("/site");
  // @ts-expect-error: the path's placeholder is not filled
  usePages("/players/{id}/games");
  // @ts-expect-error: there is no such status
  usePages("/games", { query: { status: "asleep" } });
}
