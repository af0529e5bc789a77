/** Reads what somebody typed or pasted to find a game: a room's code, a game's id, or a link. */

import { gamePath } from "../game/navigation";
import { joinPath } from "./groupPaths";
import { invitationPath } from "./paths";

type Destination =
  { kind: "room"; code: string } | { kind: "game"; id: string } | { kind: "page"; path: string };

/** A code has no vowels, so that it spells nothing. */
const CODE = "[b-df-hj-np-tv-z]{5,8}";
const ID = "[a-z0-9]{16}";

const ROOM_LINK = new RegExp(`/(?:r|rooms|screen)/(${CODE})\\b`, "i");
const JOIN_LINK = new RegExp(`/join/(${CODE})\\b`, "i");
const ID_LINK = new RegExp(`/([gcpa]|groups)/(${ID})\\b`, "i");
const PAGE_LINK = /[^/]\/(daily|play)\b\/?(\?\S*)?/i;

/** Text that is none of the three is taken as `guess`, so that the server says what is wrong. */
export function readDestination(typed: string, guess: "room" | "game"): Destination | null {
  const text = typed.normalize("NFKC");
  // A space ends a link inside a sentence, but may also have strayed into one.
  const unspaced = text.replace(/[\s\p{Cf}]/gu, "");
  return readLink(text) ?? readLink(unspaced) ?? readBare(unspaced, guess);
}

function readLink(text: string): Destination | null {
  const [, code] = ROOM_LINK.exec(text) ?? [];
  if (code) return { kind: "room", code: code.toUpperCase() };
  const [, groupCode] = JOIN_LINK.exec(text) ?? [];
  if (groupCode) return { kind: "page", path: joinPath(groupCode.toUpperCase()) };
  const [path, letter, id] = ID_LINK.exec(text.toLowerCase()) ?? [];
  if (path && id) return letter === "g" ? { kind: "game", id } : { kind: "page", path };
  const [, page, query = ""] = PAGE_LINK.exec(text) ?? [];
  return page ? { kind: "page", path: `/${page.toLowerCase()}${query}` } : null;
}

function readBare(text: string, guess: "room" | "game"): Destination | null {
  const lastPart =
    text
      .replace(/(\/[^?#]*)[?#].*/, "$1")
      .split("/")
      .filter(Boolean)
      .pop() ?? "";
  const bare = lastPart.toLowerCase().replace(/[^a-z0-9]/g, "");
  if (!bare) return null;
  const isAll = (pattern: string) => new RegExp(`^${pattern}$`).test(bare);
  const isCode = isAll(CODE) || (guess === "room" && !isAll(ID));
  return isCode ? { kind: "room", code: bare.toUpperCase() } : { kind: "game", id: bare };
}

export function destinationPath(destination: Destination): string {
  switch (destination.kind) {
    case "room":
      return invitationPath(destination.code);
    case "game":
      return gamePath(destination);
    case "page":
      return destination.path;
  }
}
