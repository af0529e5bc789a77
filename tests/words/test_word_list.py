import re

import pytest

from wordtrail.words.lists.reader import read_word_list


@pytest.mark.parametrize(
    "text",
    [
        "cat\nice cream\ncafé\nt-shirt",
        "Cat, Ice Cream, CAFÉ, T-shirt.",
        "1. cat\r\n2) ice cream\r\n\r\n(3) cafe\u0301\r\n4 - t-shirt\r\n5. CAT",
        "1.cat 2.ice cream 3.café 4.t-shirt",
        "• cat\n- ice cream (a dessert)\n* café\nd) t-shirt",
        '1,"cat"\n2,"ice cream"\n3;café\n4\tt-shirt',
        "# spellings\ncat   ice cream   café   t-shirt",
        "cat - a pet\nice cream: cold and sweet\ncafé = a small shop\nt-shirt",
        "cat icecream café t-shirt",
    ],
)
def test_a_list_is_read_alike_in_every_ordinary_form(text):
    listed = read_word_list(text)
    assert [entry.word for entry in listed.words] == ["cat", "icecream", "cafe", "tshirt"]
    assert listed.skipped == []


def test_what_is_no_word_is_reported_with_its_line():
    listed = read_word_list("Week 3 words:\nneon\nh2o\nx\nMetals: iron, gold")
    assert [entry.word for entry in listed.words] == ["neon", "iron", "gold"]
    assert [(entry.line, entry.entry) for entry in listed.skipped] == [
        (1, "Week 3 words:"),
        (3, "h2o"),
        (4, "x"),
        (5, "Metals:"),
    ]


def test_a_title_is_no_word_and_a_line_of_colons_is_no_trouble():
    assert [entry.word for entry in read_word_list("Week 3 spelling\n1. because").words] == [
        "because"
    ]
    assert read_word_list("a:," * 3000).words == []


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("Word\ncat\nice cream", [1]),
        ('word,definition\ncat,"a pet,\nwith fur"\nice cream,cold', [1]),
        ("Week 3;;\n;;\nNo;Term;Clue\n1;cat;a pet\n;;\n2;ice cream", [1, 3]),
        ("Meaning\tWord\tLevel\r\na pet\tcat\teasy\r\ncold\tice cream\thard", [1]),
    ],
)
def test_of_a_table_only_the_word_column_is_read_and_its_headings_are_reported(text, headings):
    listed = read_word_list(text)
    assert [entry.word for entry in listed.words] == ["cat", "icecream"]
    assert [entry.line for entry in listed.skipped] == headings


@pytest.mark.parametrize(
    "text",
    [
        "cat\nword\nterm",
        "cat, word\nterm",
        "answer\nappear\narrive",
        "cat,\ndog,\nword,\nemu,",
        "answer, sentence, appear\narrive, believe, bicycle",
    ],
)
def test_a_word_that_could_head_a_column_is_a_word_in_a_plain_list(text):
    assert [entry.word for entry in read_word_list(text).words] == re.findall("[a-z]+", text)


def test_a_broken_table_loses_no_word_in_silence():
    unclosed = read_word_list('Word,Definition\ncat,"a pet\ndog,barks\nemu,bird')
    assert {"cat", "dog", "emu"} <= {entry.word for entry in unclosed.words}
    short = read_word_list("No,Word\n1,cat\ndog\n3,emu")
    assert [entry.entry for entry in short.skipped] == ["No,Word", "dog"]
