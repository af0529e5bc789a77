/* Every word of a graph that lies on a board. Nothing here touches Python or shared state. */

#ifndef WORDTRAIL_WALK_H
#define WORDTRAIL_WALK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_SIDE = 20,
    /* A bent walk keeps a set of cells in 64 bits. */
    MAX_BENT_CELLS = 64,
    MAX_PATH_CELLS = 64,
    MAX_WORD_LETTERS = 2 * MAX_PATH_CELLS,
    MAX_ALPHABET = 63,
    MAX_TILE_BYTES = 8,
};

/* The arrays that dawg.py describes. */
typedef struct {
    const uint64_t *masks;
    const uint32_t *firsts, *ranks;
    size_t edges;
    uint64_t end;
} Dawg;

typedef struct {
    /* The bit of each letter, or 0 for none. A blocked tile has neither. */
    uint64_t first, second;
    /* In UTF-8. */
    char text[MAX_TILE_BYTES];
    int bytes;
} Tile;

typedef struct {
    int height, width;
    Tile tiles[MAX_SIDE * MAX_SIDE];
} Board;

/* The last tile of a path that spells the start of a word. Step 0 is the empty path. */
typedef struct {
    uint64_t used;
    uint32_t edge;
    uint32_t rank; /* The sum of the ranks so far, which numbers words alphabetically. */
    uint32_t previous;
    uint16_t cell, letters;
} Step;

/* A step that can be followed, and the cells that can follow it. */
typedef struct {
    uint64_t onward;
    uint32_t step;
} Lead;

typedef struct {
    uint32_t rank, step;
} Find;

/* Starts zeroed. The three arrays each have room for `capacity` items. */
typedef struct {
    Step *steps;
    Lead *leads;
    Find *finds;
    size_t step_count, find_count, capacity;
} Walk;

typedef enum { WALKED, TOO_BIG, NO_MEMORY, BAD_GRAPH } Outcome;

/* Leaves a find for each word in alphabetical order, with the path that solver.py would report. */
Outcome walk_board(Walk *walk, const Dawg *dawg, const Board *board, size_t min_length,
                   bool straight);

/* Writes the cells of the path that ends at `step`, and returns how many there are. */
size_t walk_path(const Walk *walk, uint32_t step, uint16_t cells[MAX_PATH_CELLS]);

void walk_free(Walk *walk);

#endif
