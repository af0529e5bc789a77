"""The dictionary and the solver."""

from typing import Annotated

from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.settings import LanguageCode, WordText, read_board
from wordtrail.runtime.limits import SOLVES
from wordtrail.runtime.timing import run_in_pool
from wordtrail.web.bodies import BoardToCheck, BoardToSolve
from wordtrail.web.callers import Address, Wired
from wordtrail.web.routing import api_router
from wordtrail.words.dictionary.bundled import Grade
from wordtrail.words.dictionary.decency import rude_rows
from wordtrail.words.dictionary.definitions import Definition, define
from wordtrail.words.dictionary.solving import Solved, solve_board
from wordtrail.words.languages.language import CODES, ENGLISH, language_of

router = api_router("words")


class WordView(TypedDict):
    word: str
    grade: Grade
    definitions: list[Definition]


class LanguageView(TypedDict):
    code: str
    name: Annotated[str, about("In the language itself.")]
    alphabet: Annotated[str, about("The letters that its boards have.")]
    respelled: Annotated[dict[str, str], about("Some other letters, and how each is read.")]


class Languages(TypedDict):
    items: list[LanguageView]


class BoardCheck(TypedDict):
    rude_rows: Annotated[list[int], about("The rows, from 0, that spell a rude word.")]


@router.get("/languages")
def list_languages() -> Languages:
    """The languages that games can be played in."""
    return {
        "items": [
            {
                "code": it.code,
                "name": it.name,
                "alphabet": it.alphabet.letters,
                "respelled": {letter: it.alphabet.normalize(letter) for letter in it.respelled},
            }
            for it in map(language_of, CODES)
        ]
    }


@router.post("/board-checks")
async def check_board(services: Wired, address: Address, body: BoardToCheck) -> BoardCheck:
    """Whether a typed board is fit to show in a family game. `POST /games` takes it either way."""
    services.node.limits.spend(SOLVES, address)
    language = language_of(body.language)
    board = read_board(body.board, language.alphabet)
    return {"rude_rows": await run_in_pool(rude_rows, board, language)}


@router.post("/solve")
async def solve(services: Wired, address: Address, body: BoardToSolve) -> Solved:
    """Every word on a board of up to 8x8."""
    services.node.limits.spend(SOLVES, address)
    lexicon = await services.dictionary.current(body.language)
    board = read_board(body.board, lexicon.alphabet)
    rude = not (body.family or services.node.family)
    return await run_in_pool(
        solve_board, lexicon, board, body.min_length, rude=rude, grades=body.grades
    )


@router.get("/words/{word}")
async def get_word(services: Wired, word: WordText, language: LanguageCode = ENGLISH) -> WordView:
    """A word's grade and its ordinary senses. Only English words have those."""
    lexicon = await services.dictionary.current(language)
    spelling = lexicon.alphabet.normalize(word)
    grade = lexicon.grade(spelling)
    if grade is None or (services.node.family and lexicon.is_rude(spelling)):
        raise Refusal("not_found", "This is not a word in the dictionary.", "not_in_dictionary")
    definitions = await run_in_pool(define, spelling) if language == ENGLISH else []
    return {"word": spelling, "grade": grade, "definitions": definitions}
