"""The dictionary and the solver."""

import asyncio

from fastapi import APIRouter

from wordtrail.web.bodies import BoardToSolve
from wordtrail.web.callers import Wired
from wordtrail.words.board import Board
from wordtrail.words.solving import Solved, solve_board

router = APIRouter(tags=["words"])


@router.post("/solve")
async def solve(services: Wired, body: BoardToSolve) -> Solved:
    """Every word on a board of up to 8x8."""
    board = Board.parse(body.board)
    return await asyncio.to_thread(solve_board, services.lexicon, board, body.min_length)
