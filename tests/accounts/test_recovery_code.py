from tests.support.api import PASSWORD


def test_a_lost_recovery_code_is_replaced_with_the_password(ann, bob, visitor):
    assert bob.refused("/me/recovery-code")["code"] == "invalid_request"
    lost = ann.sign_up("Ann")["recovery_code"]
    assert ann.refused("/me/recovery-code", password="not this")["code"] == "wrong_password"
    code = ann.post("/me/recovery-code", password=PASSWORD)["recovery_code"]
    body = {"name": "Ann", "password": "another long one"}
    assert visitor.refused("/accounts/recover", recovery_code=lost, **body)["status"] == 401
    assert visitor.post("/accounts/recover", recovery_code=code, **body)["player"]["id"] == ann.id
