"""Passwords, keys and card numbers, which would be copied into every later prompt."""

import re
from unicodedata import normalize

from policies.memory.cues import cue
from policies.text.language import fold

_FORMATS = (
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY",
    r"\b(?:[sr]k[-_](?=[\w-]{0,60}[\dA-Z])|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|npm_|AIza)[\w-]{16}",
    r"\b(?:AKIA|ASIA)[A-Z\d]{16}\b",
    r"\beyJ[\w-]{8,}\.[\w-]{8,}\.",  # a JSON Web Token
    r"://[^\s:/@]*:[^\s/@$<{*]+@",  # a password in a URL, unless it is a placeholder
    r"\b\d{3}-\d\d-\d{4}\b",  # a US social security number
)
_CARD = r"(?<![\d.])(?:[456]\d{3}(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})(?!\d)"


def holds_secret(text: str) -> bool:
    text = normalize("NFKC", text)
    if re.search("|".join(_FORMATS), text, re.ASCII) or cue("secret").search(fold(text)):
        return True
    return any(map(_passes_luhn, re.findall(_CARD, text, re.ASCII)))


def _passes_luhn(number: str) -> bool:
    digits = [int(char) for char in reversed(number) if char.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
