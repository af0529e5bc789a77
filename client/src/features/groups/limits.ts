/** The server's limits, so that a field stops where the server would refuse. */
export const LONGEST_GROUP_NAME = 80;
export const LONGEST_PUPIL_NAME = 60;
export const LONGEST_TITLE = 120;
export const MOST_TRIES = 20;
