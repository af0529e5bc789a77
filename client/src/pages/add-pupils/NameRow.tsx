import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { LONGEST_PUPIL_NAME } from "../../features/groups/limits";
import { Icon } from "../../ui/Icon";

type Props = {
  number: number;
  name: string;
  /** The name that the pupil will get: "Sam 2" for a second Sam. */
  numbered?: string;
  isTakenByMember: boolean;
  onChange: (name: string) => void;
  onLeaveOut: () => void;
};

export function NameRow({ number, name, numbered, isTakenByMember, onChange, onLeaveOut }: Props) {
  return (
    <li>
      <span className="soft small" aria-hidden="true">
        {number}
      </span>
      <input
        className="input"
        aria-label={t`Name ${number}`}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        maxLength={LONGEST_PUPIL_NAME}
        value={name}
        onChange={({ target }) => onChange(target.value)}
        // Enter after a correction must not add the whole class.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <button
        type="button"
        className="icon-button"
        aria-label={name ? t`Leave out ${name}` : t`Leave out name ${number}`}
        onClick={onLeaveOut}
      >
        <Icon name="cross" />
      </button>
      {numbered !== name && <Namesake isMember={isTakenByMember} numbered={numbered} />}
    </li>
  );
}

function Namesake({ isMember, numbered }: { isMember: boolean; numbered?: string }) {
  const name = <bdi>{numbered}</bdi>;
  return (
    <p className="advice small">
      {isMember ? t`Already in the group.` : t`Two have this name.`}{" "}
      <Trans>Add an initial, or this one will be “{name}”.</Trans>
    </p>
  );
}
