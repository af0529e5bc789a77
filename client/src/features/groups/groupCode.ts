import { savedStore } from "../../lib/store";

export const GROUP_CODE_LENGTH = 7;

/** The code of the last card that signed in on this device. The next is likely a classmate's. */
export const lastGroupCode = savedStore("group-code", "", "browser");
