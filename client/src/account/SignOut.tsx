import { useMutation } from "@tanstack/react-query";
import { Problem } from "../ui/Problem";
import { signOut } from "./commands";

export function SignOut() {
  const leaving = useMutation({ mutationFn: signOut });
  return (
    <>
      <button
        type="button"
        className="button"
        disabled={leaving.isPending}
        onClick={() => leaving.mutate()}
      >
        Sign out
      </button>
      <Problem error={leaving.error} />
    </>
  );
}
