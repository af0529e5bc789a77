import { useQuery } from "@tanstack/react-query";
import { Redirect } from "wouter";
import { Refusal, request } from "../api/http";
import type { GameView } from "../api/types";
import { act, gamePath } from "../game/commands";
import { Loading, Notice } from "../ui/Notice";

export function invitationPath(code: string): string {
  return `/r/${code}`;
}

/** Takes a seat in the room's game if there is one to be had, and otherwise watches. */
async function accept(code: string): Promise<GameView> {
  const game = await request<GameView>("GET", `/rooms/${encodeURIComponent(code)}`);
  if (game.status !== "open") return game;
  try {
    return await act(game.id, "join");
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_open") return game;
    throw error;
  }
}

export function Invitation({ code }: { code: string }) {
  const { data: game, error } = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => accept(code),
    gcTime: 0,
  });
  if (error) return <Notice title="No room here">{error.message}</Notice>;
  return game ? <Redirect to={gamePath(game)} replace /> : <Loading />;
}
