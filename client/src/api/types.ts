import type { components } from "./schema.gen";

type Schemas = components["schemas"];

export type GameView = Schemas["GameView"];
export type GameMessage = Schemas["GameMessage"];
export type NewGame = Schemas["NewGame"];
export type Settings = Schemas["SettingsView"];
export type PlayerRow = Schemas["PlayerRow"];
export type FoundWord = Schemas["FoundWord"];
export type SolutionWord = Schemas["SolutionWord"];
export type Tally = Schemas["Tally"];
export type Verdict = Schemas["VerdictView"];
export type Player = Schemas["Player"];
export type SignedIn = Schemas["SignedIn"];
export type GameSummary = Schemas["GameSummary"];
export type ModeName = GameView["mode"];
export type Notice = Schemas["NoticeMessage"];
export type Person = Schemas["Person"];
export type RoomSummary = Schemas["RoomSummary"];
export type RoomTotals = Schemas["RoomTotals"];
export type Profile = Schemas["Profile"];
export type ModeStats = Schemas["ModeStats"];
export type SignedUp = Schemas["SignedUp"];
export type QueueView = Schemas["QueueView"];
export type BotLevel = NonNullable<Schemas["NewBot"]["level"]>;
/** Any other shape of the API, by its name there. */
export type Schema<Name extends keyof Schemas> = Schemas[Name];
