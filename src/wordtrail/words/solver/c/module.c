/* The walk as the Python module that _solver.pyi describes. */

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <string.h>

#include "walk.h"

/* Up to the largest dice board the GIL is kept. Such a walk is far shorter than the wait to get
 * the GIL back from a busy thread, and a deal makes thousands. */
enum { MAX_BRIEF_CELLS = 36 };

typedef PyObject *Report(const Walk *walk, const Board *board);

static bool refuse(const char *message) {
    PyErr_SetString(PyExc_ValueError, message);
    return false;
}

static uint64_t letter_bit(PyObject *letters, PyObject *tile, Py_ssize_t at) {
    Py_UCS4 letter = PyUnicode_ReadChar(tile, at);
    Py_ssize_t number = PyUnicode_FindChar(letters, letter, 0, MAX_ALPHABET, 1);
    return number < 0 ? 0 : UINT64_C(1) << number;
}

/* False, with no error set, for a tile in another alphabet. solver.py names its letter. */
static bool read_tile(Tile *tile, PyObject *string, PyObject *letters) {
    Py_ssize_t bytes;
    const char *text = PyUnicode_AsUTF8AndSize(string, &bytes);
    if (!text) return false;
    Py_ssize_t length = PyUnicode_GetLength(string);
    if (length != 1 && length != 2) return refuse("A tile is one or two letters, or #.");
    tile->first = letter_bit(letters, string, 0);
    tile->second = length == 2 ? letter_bit(letters, string, 1) : 0;
    tile->bytes = (int)bytes;
    memcpy(tile->text, text, (size_t)bytes);
    return length == 1 ? tile->first || text[0] == '#' : tile->first && tile->second;
}

static Py_ssize_t count_items(PyObject *tuple) {
    return PyTuple_Check(tuple) ? PyTuple_Size(tuple) : 0;
}

static bool read_board(Board *board, PyObject *rows, PyObject *letters) {
    Py_ssize_t height = count_items(rows);
    Py_ssize_t width = height ? count_items(PyTuple_GetItem(rows, 0)) : 0;
    if (!width || height > MAX_SIDE || width > MAX_SIDE)
        return refuse("A board is 1 to 20 tuples of 1 to 20 tiles.");
    board->height = (int)height;
    board->width = (int)width;
    for (Py_ssize_t row = 0; row < height; row++) {
        PyObject *tiles = PyTuple_GetItem(rows, row);
        if (count_items(tiles) != width) return refuse("The rows must be equally long.");
        for (Py_ssize_t column = 0; column < width; column++)
            if (!read_tile(&board->tiles[row * width + column], PyTuple_GetItem(tiles, column),
                           letters))
                return false;
    }
    return true;
}

static bool read_dawg(Dawg *dawg, const Py_buffer arrays[3], PyObject *letters) {
    const size_t sizes[3] = {sizeof *dawg->masks, sizeof *dawg->firsts, sizeof *dawg->ranks};
    size_t edges = (size_t)arrays[0].len / sizes[0];
    for (int at = 0; at < 3; at++)
        if (!edges || (size_t)arrays[at].len != edges * sizes[at] ||
            (uintptr_t)arrays[at].buf % sizes[at])
            return refuse("A word graph is three equally long arrays of integers.");
    Py_ssize_t count = PyUnicode_GetLength(letters);
    if (count > MAX_ALPHABET) return refuse("A word graph has up to 63 letters.");
    *dawg = (Dawg){arrays[0].buf, arrays[1].buf, arrays[2].buf, edges, UINT64_C(1) << count};
    return true;
}

static PyObject *new_word(const Walk *walk, const Board *board, uint32_t last) {
    char text[MAX_PATH_CELLS * MAX_TILE_BYTES];
    char *end = text + sizeof text, *start = end;
    for (uint32_t at = last; at; at = walk->steps[at].previous) {
        const Tile *tile = &board->tiles[walk->steps[at].cell];
        for (int byte = tile->bytes - 1; byte; byte--) *--start = tile->text[byte];
        *--start = tile->text[0];
    }
    return PyUnicode_DecodeUTF8(start, end - start, NULL);
}

/* Paths share their cells, which are made on first use and kept in `made`. */
static PyObject *new_path(const Walk *walk, const Board *board, uint32_t last, PyObject **made) {
    uint16_t cells[MAX_PATH_CELLS];
    Py_ssize_t length = (Py_ssize_t)walk_path(walk, last, cells);
    PyObject *path = PyTuple_New(length);
    for (Py_ssize_t at = 0; path && at < length; at++) {
        int cell = cells[at];
        if (!made[cell]) made[cell] = Py_BuildValue("ii", cell / board->width, cell % board->width);
        if (!made[cell] || PyTuple_SetItem(path, at, Py_NewRef(made[cell])) < 0) Py_CLEAR(path);
    }
    return path;
}

/* The words are made a length at a time, and then the processor guesses where each loop ends. */
static PyObject *report_words(const Walk *walk, const Board *board) {
    /* For each length, a chain of places in the list. They count from 1, and 0 ends a chain. */
    uint32_t chains[MAX_WORD_LETTERS + 1] = {0};
    uint32_t *links = PyMem_Malloc(walk->find_count * sizeof *links);
    if (!links) return PyErr_NoMemory();
    for (uint32_t at = 0; at < walk->find_count; at++) {
        uint32_t *chain = &chains[walk->steps[walk->finds[at].step].letters];
        links[at] = *chain;
        *chain = at + 1;
    }
    PyObject *words = PyList_New((Py_ssize_t)walk->find_count);
    for (int letters = 1; letters <= MAX_WORD_LETTERS; letters++) {
        for (uint32_t place = chains[letters]; words && place; place = links[place - 1]) {
            PyObject *word = new_word(walk, board, walk->finds[place - 1].step);
            if (!word || PyList_SetItem(words, place - 1, word) < 0) Py_CLEAR(words);
        }
    }
    PyMem_Free(links);
    return words;
}

static PyObject *report_paths(const Walk *walk, const Board *board) {
    PyObject *cells[MAX_SIDE * MAX_SIDE] = {0};
    PyObject *words = report_words(walk, board);
    PyObject *paths = words ? PyDict_New() : NULL;
    for (size_t at = 0; paths && at < walk->find_count; at++) {
        PyObject *word = PyList_GetItem(words, (Py_ssize_t)at);
        PyObject *path = new_path(walk, board, walk->finds[at].step, cells);
        if (!path || PyDict_SetItem(paths, word, path) < 0) Py_CLEAR(paths);
        Py_XDECREF(path);
    }
    for (int cell = 0; cell < board->height * board->width; cell++) Py_XDECREF(cells[cell]);
    Py_XDECREF(words);
    return paths;
}

static PyObject *walk_and_report(const Dawg *dawg, const Board *board, size_t min_length,
                                 bool straight, Report *report) {
    Walk walk = {0};
    bool brief = board->height * board->width <= MAX_BRIEF_CELLS;
    PyThreadState *thread = brief ? NULL : PyEval_SaveThread();
    Outcome outcome = walk_board(&walk, dawg, board, min_length, straight);
    if (thread) PyEval_RestoreThread(thread);

    PyObject *result = NULL;
    switch (outcome) {
    case WALKED: result = report(&walk, board); break;
    case TOO_BIG: result = Py_NewRef(Py_None); break;
    case NO_MEMORY: PyErr_NoMemory(); break;
    case BAD_GRAPH: refuse("An edge leads out of the word graph."); break;
    }
    walk_free(&walk);
    return result;
}

static PyObject *solve(PyObject *arguments, Report *report) {
    Py_buffer arrays[3];
    PyObject *letters, *rows, *shortest, *result = NULL;
    int straight;
    if (!PyArg_ParseTuple(arguments, "y*y*y*UOOp", &arrays[0], &arrays[1], &arrays[2], &letters,
                          &rows, &shortest, &straight))
        return NULL;
    Dawg dawg;
    Board board;
    /* Clipped, since any Python integer is a fair minimum. */
    Py_ssize_t min_length = PyNumber_AsSsize_t(shortest, NULL);
    if (!PyErr_Occurred() && read_dawg(&dawg, arrays, letters) && read_board(&board, rows, letters))
        result = walk_and_report(&dawg, &board, min_length < 0 ? 0 : (size_t)min_length, straight,
                                 report);
    else if (!PyErr_Occurred())
        result = Py_NewRef(Py_None);
    for (int at = 0; at < 3; at++) PyBuffer_Release(&arrays[at]);
    return result;
}

static PyObject *find_words(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return solve(arguments, report_words);
}

static PyObject *find_paths(PyObject *Py_UNUSED(module), PyObject *arguments) {
    return solve(arguments, report_paths);
}

static PyMethodDef functions[] = {
    {"find_words", find_words, METH_VARARGS, NULL},
    {"find_paths", find_paths, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "wordtrail.words.solver._solver",
    .m_methods = functions,
};

PyMODINIT_FUNC PyInit__solver(void) { return PyModuleDef_Init(&definition); }
