import { useMutation } from "@tanstack/react-query";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { command } from "../../api/http";
import { LONGEST_GROUP_NAME } from "../../features/groups/limits";
import { usePageState } from "../../lib/usePageState";
import { hasAccount, useMe } from "../../player/session";
import { groupPath } from "../../room/groupPaths";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";

export function NewGroupForm({ isMain }: { isMain: boolean }) {
  const mayLead = hasAccount(useMe());
  const [name, setName] = usePageState("groupName", "");
  const creating = useMutation({
    mutationFn: () => command("/groups", { body: { name } }),
    onSuccess({ id }) {
      // Back must not offer to make it again.
      history.replaceState(null, "");
      navigate(groupPath(id));
    },
  });
  const look = isMain ? "primary large" : "";
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (mayLead) creating.mutate();
      }}
    >
      <h2>Make a group</h2>
      <Field
        label="Group’s name"
        placeholder="Class 3B"
        autoCapitalize="words"
        maxLength={LONGEST_GROUP_NAME}
        value={name}
        onChange={setName}
        required
      />
      <Problem error={creating.error} />
      {mayLead ? (
        <Button type="submit" look={look} disabled={creating.isPending}>
          Make the group
        </Button>
      ) : (
        <>
          <Link href="/sign-up" className={`button ${look}`}>
            Sign up to make it
          </Link>
          <p className="soft small">
            Only its leader needs an account, and that takes no e-mail. Have one?{" "}
            <Link href="/sign-in">Sign in</Link>
          </p>
        </>
      )}
    </form>
  );
}
