import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { useStore } from "../../lib/store";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { replies, sendReply } from "./rivals";
import "./challenge.css";

/** Sends a finished round to the rival that it was played for, if there is one. */
export function SendReply({ gameId }: { gameId: string }) {
  const reply = useStore(replies).find((each) => each.gameId === gameId);
  const { mutate: send, error } = useMutation({
    async mutationFn() {
      if (reply) await sendReply(reply);
    },
  });
  const isDue = reply?.sent === false;

  useEffect(() => {
    if (isDue) send();
  }, [isDue, send]);

  if (!reply) return null;
  if (error) {
    return (
      <>
        <Problem error={error} />
        <Button onClick={() => send()}>
          <Trans>Send it again</Trans>
        </Button>
      </>
    );
  }
  const name = <bdi>{reply.name}</bdi>;
  return (
    <p className="rival-tally centred" role="status">
      {reply.sent ? <Trans>Sent to {name}</Trans> : <Trans>Sending to {name}</Trans>}
    </p>
  );
}
