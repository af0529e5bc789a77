"""Signing up, in and out."""

from fastapi import Request, Response
from typing_extensions import TypedDict

from wordtrail.accounts.players import SignedIn
from wordtrail.accounts.signing import SignedUp
from wordtrail.queries.export import Export, export
from wordtrail.runtime.limits import EXPORTS
from wordtrail.web import cookie
from wordtrail.web.bodies import Confirmation, Credentials, NewAccount, NewPassword, Recovery
from wordtrail.web.callers import Address, Caller, KnownBearer, Viewer, Wired
from wordtrail.web.openapi import TOKEN_OPTIONAL
from wordtrail.web.routing import api_router

router = api_router("accounts")


class RecoveryCode(TypedDict):
    recovery_code: str


@router.post("/accounts", openapi_extra=TOKEN_OPTIONAL)
async def sign_up(
    services: Wired,
    viewer: Viewer,
    address: Address,
    request: Request,
    response: Response,
    body: NewAccount,
) -> SignedUp:
    """Make an account. Called by a guest, it keeps that guest's id and history, unless `bot`."""
    signed_up = await services.signing.sign_up(
        viewer, body.name, body.password, address, bot=body.bot
    )
    cookie.write(request, response, signed_up["token"])
    return signed_up


@router.post("/accounts/recover")
async def recover_account(
    services: Wired, address: Address, request: Request, response: Response, body: Recovery
) -> SignedUp:
    """Set a new password with the recovery code, which is replaced. Other sign-ins end."""
    signed_up = await services.signing.recover(
        body.name, body.recovery_code, body.password, address
    )
    cookie.write(request, response, signed_up["token"])
    return signed_up


@router.post("/tokens")
async def sign_in(
    services: Wired, address: Address, request: Request, response: Response, body: Credentials
) -> SignedIn:
    signed_in = await services.signing.sign_in(body.name, body.password, address)
    cookie.write(request, response, signed_in["token"])
    return signed_in


@router.delete("/tokens/current", status_code=204)
async def sign_out(
    services: Wired, bearer: KnownBearer, request: Request, response: Response
) -> None:
    """End this token, and close its sockets."""
    await services.signing.sign_out(bearer)
    cookie.clear(request, response)


@router.put("/me/password", status_code=204)
async def change_password(
    services: Wired, bearer: KnownBearer, address: Address, body: NewPassword
) -> None:
    """Every other sign-in ends."""
    await services.signing.change_password(bearer, body.current_password, body.password, address)


@router.post("/me/recovery-code")
async def renew_recovery_code(
    services: Wired, caller: Caller, address: Address, body: Confirmation
) -> RecoveryCode:
    """A new recovery code, shown this once. The old one stops working."""
    return {"recovery_code": await services.signing.renew_code(caller, body.password, address)}


@router.get("/me/export")
async def download_my_data(services: Wired, caller: Caller, response: Response) -> Export:
    services.node.limits.spend(EXPORTS, caller)
    response.headers["content-disposition"] = 'attachment; filename="wordtrail.json"'
    return await services.node.database.read(export, caller, services.node.clock())


@router.delete("/me", status_code=204)
async def delete_me(
    services: Wired,
    caller: Caller,
    address: Address,
    request: Request,
    response: Response,
    body: Confirmation | None = None,
) -> None:
    """Delete the caller for good. An account must give its password."""
    await services.signing.delete(caller, body.password if body else "", address)
    cookie.clear(request, response)
