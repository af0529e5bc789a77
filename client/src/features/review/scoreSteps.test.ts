import { expect, test } from "vitest";
import { aFind } from "../../api/examples";
import { scoreSteps } from "./scoreSteps";

test("a score rises at each word in the order of time, and holds until the end", () => {
  const finds = [
    { ...aFind("salon", "me"), elapsed_ms: 9, points: 2 },
    { ...aFind("cat", "me"), elapsed_ms: 4 },
  ];
  expect(scoreSteps(finds, 12).join(" ")).toBe("0,0 4,0 4,1 9,1 9,3 12,3");
});
