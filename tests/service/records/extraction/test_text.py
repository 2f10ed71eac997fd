import random

import pytest

from service.errors import InvalidError
from service.records.extraction import decode

NAMES = {
    "big5": ["黃淑芬", "陳美玲", "林志豪", "許家豪", "王怡君", "蔡宗翰"],
    "gbk": ["黄淑芬", "陈美玲", "林志豪", "许家豪", "王怡君", "蔡宗翰"],
    "cp1252": ["José García", "Müller", "François", "Zoë", "Peña", "£20"],
    "cp932": ["山田太郎", "お問い合わせ"],
    "cp1251": ["Иван Петров", "Привет"],
}


@pytest.mark.parametrize("encoding", NAMES)
def test_a_short_list_is_read_rightly_or_refused_with_the_cause(encoding):
    read, causes = 0, []
    for seed in range(60):
        text = "\r\n".join(random.Random(seed).choices(NAMES[encoding], k=1 + seed % 6))
        try:
            assert decode(text.encode(encoding), None)[0] == text
            read += 1
        except InvalidError as error:
            causes.append(str(error))
    assert read > 30
    assert all("could be" in cause for cause in causes)


def test_utf_8_that_is_damaged_is_not_read_as_something_else():
    with pytest.raises(InvalidError, match="damaged"):
        decode("退貨政策：\n七天內可以退貨\n運費 100 元".encode()[:-1], None)


@pytest.mark.parametrize("text", ["Returns are free", "退貨政策\n七天內可以退貨"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_bom_is_read_only_when_it_is_named(text, encoding):
    with pytest.raises(InvalidError, match="Name its `encoding`"):
        decode(text.encode(encoding), None)
    assert decode(text.encode(encoding), encoding)[0] == text


def test_big5_means_what_windows_saves_under_that_name():
    assert decode("陳恒碁".encode("cp950"), "big5")[0] == "陳恒碁"
