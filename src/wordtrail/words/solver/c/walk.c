/* Bent paths grow a tile at a time, all together. Unlike a depth-first search, that lets the
 * processor fetch many edges at once, and leaves it few branches to guess. */

#include "walk.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 2048,
    /* 12 MiB in all. A board of few letters can need billions of steps; solver.py takes those. */
    MAX_STEPS = 1 << 18,
    CHUNKS = 4,
    CHUNK_LETTERS = 7,
    CHUNK_MASK = (1 << CHUNK_LETTERS) - 1,
    CHUNKED_LETTERS = CHUNKS * CHUNK_LETTERS,
    DIGIT_BITS = 9,
    DIGIT_MASK = (1 << DIGIT_BITS) - 1,
};

/* As in board.py, whose order decides which of a word's straight paths is reported. */
static const int DIRECTIONS[8][2] = {{0, 1},  {1, 0},  {1, 1},   {1, -1},
                                     {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}};

typedef struct {
    uint64_t neighbours[MAX_BENT_CELLS];
    uint64_t by_letter[MAX_ALPHABET + 1];
    /* For each seven of the first letters, the cells that start with any set of them. */
    uint64_t showing[CHUNKS][CHUNK_MASK + 1];
} Layout;

/* How many bits each number of 13 bits has. Baseline x86-64 has no instruction to count them. */
#define BITS_2(n) n, n + 1, n + 1, n + 2
#define BITS_4(n) BITS_2(n), BITS_2(n + 1), BITS_2(n + 1), BITS_2(n + 2)
#define BITS_6(n) BITS_4(n), BITS_4(n + 1), BITS_4(n + 1), BITS_4(n + 2)
#define BITS_8(n) BITS_6(n), BITS_6(n + 1), BITS_6(n + 1), BITS_6(n + 2)
#define BITS_10(n) BITS_8(n), BITS_8(n + 1), BITS_8(n + 1), BITS_8(n + 2)
#define BITS_12(n) BITS_10(n), BITS_10(n + 1), BITS_10(n + 1), BITS_10(n + 2)
static const uint8_t BIT_COUNTS[1 << 13] = {BITS_12(0), BITS_12(1)};

static inline uint32_t count_letters(uint64_t letters) {
    if (letters >> 26) return (uint32_t)__builtin_popcountll(letters);
    return BIT_COUNTS[letters & 0x1fff] + BIT_COUNTS[letters >> 13];
}

static Outcome grow(Walk *walk) {
    size_t capacity = walk->capacity ? 2 * walk->capacity : FIRST_CAPACITY;
    if (capacity > MAX_STEPS) return TOO_BIG;
    Step *steps = realloc(walk->steps, capacity * sizeof *steps);
    if (steps) walk->steps = steps;
    Lead *leads = realloc(walk->leads, capacity * sizeof *leads);
    if (leads) walk->leads = leads;
    Find *finds = realloc(walk->finds, capacity * sizeof *finds);
    if (finds) walk->finds = finds;
    if (!steps || !leads || !finds) return NO_MEMORY;
    walk->capacity = capacity;
    return WALKED;
}

/* Makes room for a whole ray. There are always fewer leads and finds than steps. */
static inline Outcome make_room(Walk *walk, size_t step_count) {
    return step_count + MAX_BENT_CELLS <= walk->capacity ? WALKED : grow(walk);
}

static inline bool may_follow(const Dawg *dawg, const Step *step, uint64_t letter) {
    return dawg->masks[step->edge] & letter;
}

/* Spells one more letter, which must be one that may follow. False if the graph is damaged. */
static inline bool follow(const Dawg *dawg, Step *step, uint64_t letter) {
    uint64_t earlier = dawg->masks[step->edge] & (letter - 1);
    uint32_t edge = dawg->firsts[step->edge] + count_letters(earlier);
    if (edge >= dawg->edges) return false;
    step->edge = edge;
    step->rank += dawg->ranks[edge];
    step->letters++;
    return true;
}

/* Always writes, and counts the find only if it is one, which saves an unpredictable branch. */
static inline size_t note_find(Find *next, const Step *step, size_t index, const Dawg *dawg,
                               size_t min_length) {
    *next = (Find){step->rank, (uint32_t)index};
    return ((dawg->masks[step->edge] & dawg->end) != 0) & (step->letters >= min_length);
}

static void lay_out(Layout *layout, const Board *board) {
    uint64_t *by_letter = memset(layout->by_letter, 0, sizeof layout->by_letter);
    int width = board->width;
    for (int row = 0, cell = 0; row < board->height; row++) {
        for (int column = 0; column < width; column++, cell++) {
            uint64_t own = UINT64_C(1) << cell;
            uint64_t line = own | (column > 0 ? own >> 1 : 0) | (column + 1 < width ? own << 1 : 0);
            /* The cell itself is used by then, and bits past the board show no letter. */
            layout->neighbours[cell] = line | line << width | line >> width;
            uint64_t letter = board->tiles[cell].first;
            if (letter) by_letter[__builtin_ctzll(letter)] |= own;
        }
    }
    for (int chunk = 0; chunk < CHUNKS; chunk++) {
        uint64_t *showing = layout->showing[chunk];
        showing[0] = 0;
        for (int letter = 0; letter < CHUNK_LETTERS; letter++) {
            uint64_t cells = by_letter[chunk * CHUNK_LETTERS + letter];
            for (int set = 0; set < 1 << letter; set++)
                showing[(1 << letter) + set] = showing[set] | cells;
        }
    }
}

static inline uint64_t cells_showing(const Layout *layout, uint64_t letters) {
    uint64_t cells = 0;
    /* Only a long alphabet has letters beyond the chunks. */
    for (uint64_t rest = letters >> CHUNKED_LETTERS; rest; rest &= rest - 1)
        cells |= layout->by_letter[CHUNKED_LETTERS + __builtin_ctzll(rest)];
    return cells | layout->showing[0][letters & CHUNK_MASK] |
           layout->showing[1][letters >> CHUNK_LETTERS & CHUNK_MASK] |
           layout->showing[2][letters >> 2 * CHUNK_LETTERS & CHUNK_MASK] |
           layout->showing[3][letters >> 3 * CHUNK_LETTERS & CHUNK_MASK];
}

/* Takes every step that the leads offer. It is one flat loop, because the processor could never
 * guess where a loop over one lead's cells ends. */
static Outcome follow_leads(Walk *walk, const Dawg *graph, const Board *board, size_t lead_count) {
    const Dawg dawg = *graph;
    size_t count = walk->step_count;
    uint64_t onward = walk->leads[0].onward;
    walk->leads[lead_count] = (Lead){0};
    for (size_t at = 0; onward;) {
        Outcome outcome = make_room(walk, count);
        if (outcome != WALKED) return outcome;
        const Lead *lead = &walk->leads[at];
        Step step = walk->steps[lead->step];
        step.previous = lead->step;
        step.cell = (uint16_t)__builtin_ctzll(onward);
        step.used |= onward & -onward;

        onward &= onward - 1;
        uint64_t spent = onward == 0;
        onward |= lead[1].onward & -spent;
        at += spent;

        const Tile *tile = &board->tiles[step.cell];
        if (!follow(&dawg, &step, tile->first)) return BAD_GRAPH;
        if (tile->second) {
            if (!may_follow(&dawg, &step, tile->second)) continue;
            if (!follow(&dawg, &step, tile->second)) return BAD_GRAPH;
        }
        /* The graph outgrows the nearer caches, and these are needed next. */
        __builtin_prefetch(&dawg.masks[step.edge]);
        __builtin_prefetch(&dawg.firsts[step.edge]);
        walk->steps[count++] = step;
    }
    walk->step_count = count;
    return WALKED;
}

/* Notes the words among the steps from `start` on, and returns how many leads they give. */
static size_t judge_steps(Walk *walk, const Dawg *dawg, const Layout *layout, size_t start,
                          size_t min_length) {
    size_t leads = 0, finds = walk->find_count, end = walk->step_count;
    for (size_t at = start; at < end; at++) {
        const Step *step = &walk->steps[at];
        uint64_t mask = dawg->masks[step->edge];
        uint64_t in_reach = layout->neighbours[step->cell] & ~step->used;
        uint64_t onward = cells_showing(layout, mask) & in_reach;
        walk->leads[leads] = (Lead){onward, (uint32_t)at};
        leads += onward != 0;
        finds += note_find(&walk->finds[finds], step, at, dawg, min_length);
    }
    walk->find_count = finds;
    return leads;
}

static Outcome walk_bent(Walk *walk, const Dawg *dawg, const Board *board, size_t min_length) {
    if (board->height * board->width > MAX_BENT_CELLS) return TOO_BIG;
    Layout layout;
    lay_out(&layout, board);
    walk->leads[0] = (Lead){cells_showing(&layout, dawg->masks[0]), 0};
    for (size_t leads = 1; leads;) {
        size_t start = walk->step_count;
        Outcome outcome = follow_leads(walk, dawg, board, leads);
        if (outcome != WALKED) return outcome;
        leads = judge_steps(walk, dawg, &layout, start, min_length);
    }
    return WALKED;
}

static Outcome walk_ray(Walk *walk, const Dawg *dawg, const Board *board, size_t min_length,
                        int start, const int direction[2]) {
    Outcome outcome = make_room(walk, walk->step_count);
    if (outcome != WALKED) return outcome;
    Step step = walk->steps[0];
    int row = start / board->width, column = start % board->width;
    while (0 <= row && row < board->height && 0 <= column && column < board->width) {
        step.cell = (uint16_t)(row * board->width + column);
        const Tile *tile = &board->tiles[step.cell];
        if (!may_follow(dawg, &step, tile->first)) break;
        if (!follow(dawg, &step, tile->first)) return BAD_GRAPH;
        if (tile->second) {
            if (!may_follow(dawg, &step, tile->second)) break;
            if (!follow(dawg, &step, tile->second)) return BAD_GRAPH;
        }
        size_t at = walk->step_count++;
        walk->steps[at] = step;
        walk->find_count += note_find(&walk->finds[walk->find_count], &step, at, dawg, min_length);
        step.previous = (uint32_t)at;
        row += direction[0];
        column += direction[1];
    }
    return WALKED;
}

static Outcome walk_straight(Walk *walk, const Dawg *dawg, const Board *board, size_t min_length) {
    for (int start = 0; start < board->height * board->width; start++) {
        for (int way = 0; way < 8; way++) {
            Outcome outcome = walk_ray(walk, dawg, board, min_length, start, DIRECTIONS[way]);
            if (outcome != WALKED) return outcome;
        }
    }
    return WALKED;
}

/* A radix sort, which keeps the finds of one word in the order in which they were made. */
static Outcome sort_finds(Walk *walk) {
    size_t count = walk->find_count;
    if (count < 2) return WALKED;
    Find *spare = malloc(count * sizeof *spare), *from = walk->finds, *to = spare;
    if (!spare) return NO_MEMORY;
    uint64_t ranks = 0;
    for (size_t at = 0; at < count; at++) ranks |= from[at].rank;
    for (int shift = 0; ranks >> shift; shift += DIGIT_BITS) {
        uint32_t places[DIGIT_MASK + 1] = {0}, passed = 0;
        for (size_t at = 0; at < count; at++) places[from[at].rank >> shift & DIGIT_MASK]++;
        for (int digit = 0; digit <= DIGIT_MASK; digit++) {
            uint32_t here = places[digit];
            places[digit] = passed;
            passed += here;
        }
        for (size_t at = 0; at < count; at++)
            to[places[from[at].rank >> shift & DIGIT_MASK]++] = from[at];
        Find *sorted = to;
        to = from;
        from = sorted;
    }
    if (from == spare) memcpy(walk->finds, spare, count * sizeof *spare);
    free(spare);
    return WALKED;
}

static void drop_repeats(Walk *walk) {
    size_t kept = 0;
    uint64_t last_rank = UINT64_MAX;
    for (size_t at = 0; at < walk->find_count; at++) {
        Find find = walk->finds[at];
        walk->finds[kept] = find;
        kept += find.rank != last_rank;
        last_rank = find.rank;
    }
    walk->find_count = kept;
}

Outcome walk_board(Walk *walk, const Dawg *dawg, const Board *board, size_t min_length,
                   bool straight) {
    Outcome outcome = grow(walk);
    if (outcome != WALKED) return outcome;
    walk->steps[walk->step_count++] = (Step){0};
    outcome = (straight ? walk_straight : walk_bent)(walk, dawg, board, min_length);
    if (outcome == WALKED) outcome = sort_finds(walk);
    if (outcome == WALKED) drop_repeats(walk);
    return outcome;
}

size_t walk_path(const Walk *walk, uint32_t step, uint16_t cells[MAX_PATH_CELLS]) {
    size_t length = 0;
    for (uint32_t at = step; at; at = walk->steps[at].previous) length++;
    for (size_t place = length; place; step = walk->steps[step].previous)
        cells[--place] = walk->steps[step].cell;
    return length;
}

void walk_free(Walk *walk) {
    free(walk->steps);
    free(walk->leads);
    free(walk->finds);
}
