/** The most rooms or cells that a cave may have. */
export const MAX_ROOMS = 1_000_000;

/** The largest file that is read. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** The fewest rooms that give each room three other neighbours. */
export const MIN_ROOMS = 4;
