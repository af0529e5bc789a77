import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
      <h2>
        <Trans>Make a group</Trans>
      </h2>
      <Field
        label={t`Group’s name`}
        placeholder={t({ message: "Class 3B", comment: "An example of a school class’s name." })}
        autoCapitalize="words"
        maxLength={LONGEST_GROUP_NAME}
        value={name}
        onChange={setName}
        required
      />
      <Problem error={creating.error} />
      {mayLead ? (
        <Button type="submit" look={look} disabled={creating.isPending}>
          <Trans>Make the group</Trans>
        </Button>
      ) : (
        <>
          <Link href="/sign-up" className={`button ${look}`}>
            <Trans comment="“It” is a group.">Sign up to make it</Trans>
          </Link>
          <p className="soft small">
            <Trans>
              Only its leader needs an account, and that takes no e-mail. Have one?{" "}
              <Link href="/sign-in">Sign in</Link>
            </Trans>
          </p>
        </>
      )}
    </form>
  );
}
