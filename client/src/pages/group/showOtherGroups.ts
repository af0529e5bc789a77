import { navigate } from "wouter/use-browser-location";
import { queryClient } from "../../api/queryClient";
import { GROUPS_PATH } from "../../room/groupPaths";
import { toast } from "../../ui/Toast";

/** Takes the place of the page of a group that the player no longer has. */
export function showOtherGroups(news: string) {
  queryClient.removeQueries({ queryKey: ["groups", "mine"] });
  navigate(GROUPS_PATH, { replace: true });
  toast.set(news);
}
