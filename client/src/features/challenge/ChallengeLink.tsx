import { count } from "../../lib/wording";
import { CopyLink } from "../../ui/CopyLink";
import { ShareButton } from "../../ui/ShareButton";
import { type Challenge, challengePath } from "./challenges";

export function ChallengeLink({ challenge }: { challenge: Challenge }) {
  const path = challengePath(challenge);
  const text = `I scored ${count(challenge.score, "point")} in Wordtrail. Can you beat that?`;
  return (
    <>
      <CopyLink label="Challenge link" path={path} />
      <ShareButton text={text} path={path} />
    </>
  );
}
