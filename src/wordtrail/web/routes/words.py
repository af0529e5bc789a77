"""The dictionary and the solver."""

from fastapi import APIRouter

from wordtrail.limits import SOLVES
from wordtrail.timing import think
from wordtrail.web.bodies import BoardToSolve
from wordtrail.web.callers import Address, Wired
from wordtrail.words.board import Board
from wordtrail.words.solving import Solved, solve_board

router = APIRouter(tags=["words"])


@router.post("/solve")
async def solve(services: Wired, address: Address, body: BoardToSolve) -> Solved:
    """Every word on a board of up to 8x8."""
    services.node.limits.spend(SOLVES, address)
    board, lexicon = Board.parse(body.board), await services.dictionary.current()
    return await think(solve_board, lexicon, board, body.min_length)
