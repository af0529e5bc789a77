import { expect, test } from "vitest";
import { numberNamesakes } from "./namesakes";

const LONGEST = "a".repeat(60);

test.each([
  [["Sam", "Ann", "sam ", "Sam"], [], ["Sam", "Ann", "sam 2", "Sam 3"]],
  [["Sam"], ["Sam", "Sam 2"], ["Sam 3"]],
  [["Sam", "Sam", "Sam 2"], [], ["Sam", "Sam 3", "Sam 2"]],
  [["", ""], [], ["", ""]],
  [[LONGEST], [LONGEST], [`${"a".repeat(58)} 2`]],
])("%j joins %j as %j", (names, members, added) => {
  expect(numberNamesakes(names, members)).toEqual(added);
});
