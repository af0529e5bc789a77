import { plural, t } from "@lingui/core/macro";
import { CopyLink } from "../../ui/CopyLink";
import { ShareButton } from "../../ui/ShareButton";
import { type Challenge, challengePath } from "./challenges";

export function ChallengeLink({ challenge }: { challenge: Challenge }) {
  const path = challengePath(challenge);
  const { score } = challenge;
  const text = plural(score, {
    one: "I scored # point in Wordtrail. Can you beat that?",
    other: "I scored # points in Wordtrail. Can you beat that?",
  });
  return (
    <>
      <CopyLink label={t`Challenge link`} path={path} />
      <ShareButton text={text} path={path} />
    </>
  );
}
