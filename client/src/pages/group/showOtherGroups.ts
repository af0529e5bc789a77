import { navigate } from "wouter/use-browser-location";
import { queryClient } from "../../api/queryClient";
import { GROUPS_PATH } from "../../room/groupPaths";
import { toast } from "../../ui/Toast";

/** Goes to the list of groups after leaving or deleting one. Back does not return to its page. */
export function showOtherGroups(news: string) {
  queryClient.removeQueries({ queryKey: ["groups", "mine"] });
  navigate(GROUPS_PATH, { replace: true });
  toast.set(news);
}
