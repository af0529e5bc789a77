import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import { isRefusal } from "../../api/errors";
import { request } from "../../api/http";
import { forgetPlayerInEveryTab, setPlayer } from "../../player/session";
import { CARD_PATH } from "../../room/groupPaths";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";

async function changePupil() {
  await request("DELETE", "/tokens/current").catch((error) => {
    if (!isRefusal(error, "unauthenticated")) throw error;
  });
  forgetPlayerInEveryTab();
  // This skips the router's detours, so the next pupil starts at Home and not on this page.
  navigate(CARD_PATH);
  await setPlayer(null);
  toast.set(null);
}

export function ChangePupil() {
  const changing = useMutation({
    mutationFn: changePupil,
    onError: ({ message }) => toast.set(message),
  });
  return (
    <Button disabled={changing.isPending} onClick={() => changing.mutate()}>
      <Trans comment="Signs this pupil out, so that another can sign in.">Change pupil</Trans>
    </Button>
  );
}
