import pytest

from wordtrail import Lexicon, WordFileError
from wordtrail.words.lists.reader import MAX_MEGABYTES, read_word_file


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_in_any_encoding(save, encoding, line_end):
    text = line_end.join(["Zen", "", " zen ", "can't", "Café", "œuvre"])
    word_file = read_word_file(save(text.encode(encoding)))
    assert word_file.words == ("zen", "cafe", "oeuvre")
    assert [(entry.line, entry.entry) for entry in word_file.skipped] == [(4, "can't")]


@pytest.mark.parametrize(
    "content",
    [
        "cat,dog, emu,,\n,,\n",
        "sep=;\ncat;dog\temu",
        '"cat","dog"\n" emu ",""',
        "'cat', \u201cdog\u201d, \u2018emu\u2019",
        '# pets, mostly\ncat  # not a lion\n"# birds, too"\ndog,emu,#yak',
        "\ufeffcat\n\ufeffdog\nemu\n\x1a",
        "cät\n".encode() + "dög\nemu".encode("cp1252"),
    ],
)
def test_separators_quotes_and_comments_are_not_words(save, content):
    word_file = read_word_file(save(content))
    assert (word_file.words, word_file.skipped) == (("cat", "dog", "emu"), ())


@pytest.mark.parametrize("entry", ["C#", "'tis", "ice cream", "42", "a" * 129])
def test_an_entry_that_is_no_word_is_set_aside_whole(save, entry):
    word_file = read_word_file(save(f"cat\n{entry}"))
    assert word_file.words == ("cat",)
    assert [(skipped.line, skipped.entry) for skipped in word_file.skipped] == [(2, entry)]


def test_a_long_report_is_cut_short(save):
    report = read_word_file(save("cat\n" + "1\n" * 25)).report()
    assert len(report) == 21
    assert report[-1].endswith("5 more skipped.")


def test_a_lexicon_from_a_file_warns_of_what_it_skipped(save):
    with pytest.warns(UserWarning, match='line 2: "can\'t"'):
        assert list(Lexicon.from_file(save("Zen\ncan't"))) == ["zen"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no words"),
        (b"cat dog emu", "line 1: 'cat dog emu'"),
        (b"PK\x03\x04cat", "not plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
    ],
)
def test_a_file_without_words_is_refused_with_the_cause(save, content, cause):
    with pytest.raises(WordFileError, match=cause):
        read_word_file(save(content))


def test_a_file_over_the_limit_is_refused(save):
    with pytest.raises(WordFileError, match=f"limit of {MAX_MEGABYTES} MB"):
        read_word_file(save(b"\n" * (MAX_MEGABYTES * 1024 * 1024 + 1)))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(WordFileError, match=r"Cannot read .*nowhere"):
        read_word_file(tmp_path / "nowhere")
