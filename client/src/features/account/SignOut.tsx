import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { signOut } from "./commands";

export function SignOut() {
  const leaving = useMutation({ mutationFn: signOut });
  return (
    <>
      <Button disabled={leaving.isPending} onClick={() => leaving.mutate()}>
        <Trans>Sign out</Trans>
      </Button>
      <Problem error={leaving.error} />
    </>
  );
}
