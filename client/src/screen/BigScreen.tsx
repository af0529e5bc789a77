import { Invitation } from "../room/Invitation";

export function BigScreen({ code }: { code: string }) {
  return <Invitation code={code} />;
}
