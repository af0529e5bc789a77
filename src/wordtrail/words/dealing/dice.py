"""The letter dice of each board size. Their order is part of what a seed means."""

import re

Die = tuple[str, ...]


def _dice(text: str) -> tuple[Die, ...]:
    """A face is a capital and any small letter after it, or `#` for a blocked tile."""
    return tuple(
        tuple(face.lower() for face in re.findall(r"[A-Z#][a-z]?", die)) for die in text.split()
    )


DICE = {
    4: _dice("""
        AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
        DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ
    """),
    5: _dice("""
        AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCNSTW CEIILT CEILPT CEIPST
        DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU
    """),
    6: _dice("""
        AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY
        AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS
        EIILST EILPST EIO### EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU
    """),
}
