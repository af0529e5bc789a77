"""The kinds of list that teachers publish. Each sample is written for these tests."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.naive import ENGLISH
from wordtrail import WordFileError
from wordtrail.words.grid.entries import join_up
from wordtrail.words.grid.errors import ColumnError
from wordtrail.words.lists.reader import MAX_CLUE, read_word_list

TITLES = {
    "Term 2, list 5\n\notter\nheron\nnewt": "otter heron newt",
    "# Pond life\n## Week 9\nWords with double letters, and two to revise\n1. otter\n2. moorhen": (
        "otter moorhen"
    ),
    "Year 4, Autumn, Week 2\notter\nheron": "otter heron",
    "Autumn term, list 12\n\notter\nheron": "otter heron",
    "Pond life, week 3\notter\nheron": "otter heron",
    "Long vowel sounds (o_e)\nvole, stone\nReview: newt": "vole stone newt",
    "Week 1\nlook, say, cover, write, check\n1. otter\n2. heron": "otter heron",
    "Week 1\n1 otter 2 heron 3 newt": "otter heron newt",
    "wade /weid/ to walk through water\nbrook /bruk/ a small stream": "wade brook",
    "ten words about ponds, reeds and frogs\n1. otter\n2. heron": "otter heron",
    "-ight words\nnight *\nlight\n* = tricky word": "night light",
    "Pond life\n\notter\nheron\nnewt": "otter heron newt",
    "Pond life\n1. otter\n2. heron": "otter heron",
    "Pond life\n=========\notter\nheron": "otter heron",
    "Week 3 - Pond life\notter\nheron": "otter heron",
    "Name: ________   Date: ______\nSpelling pattern: oa, o-e\ntoad\nstone": "toad stone",
    "Green Group\notter\nheron\nRed Group\nnewt\nTricky words\nbecause": "otter heron newt because",
    "otter\nheron\nPlease learn these by Friday.\nWords marked * are hard": "otter heron",
    "Mill Lane School\nYear 5 spellings\notter\nheron": "otter heron",
    "Vocabulario\nel año\nla uña": "elano launa",
    "Spellings\n\n- otter\n- heron\n\n---\n\n- newt": "otter heron newt",
}
LABELS = {
    "Week of March 3:\nCore words (oa, ow): toad, minnow\nExtra: willow": "toad minnow willow",
    "Group B - reed, pond, frog": "reed pond frog",
    "Group A \u2013 reed; pond\nGroup B \u2013 frog": "reed pond frog",
    "toad\nnewt\nChallenge word: amphibian": "toad newt amphibian",
    "Week 1: toad, newt\nWeek 2: reed, coot, pond and frog.": "toad newt reed coot pond frog",
    "Spellings: 1. toad 2. newt 3. reed": "toad newt reed",
    "**Bonus words:** toad, newt": "toad newt",
    "Birds: heron, coot\nFish: pike, perch": "heron coot pike perch",
}
SPACES = {
    "List 7\nreed pond frog toad newt snail": "reed pond frog toad newt snail",
    "Unit 2\nreed pond frog toad\nnewt snail": "reed pond frog toad newt snail",
    "reed pond frog\ntoad newt eel\ncoot pike carp": "reed pond frog toad newt eel coot pike carp",
    "Set 1: the and was you they": "the and was you they",
    "ice cream\nhot dog\ntea": "icecream hotdog tea",
    "hot air balloon\nfish and chips\nshopping list\ntest tube": (
        "hotairballoon fishandchips shoppinglist testtube"
    ),
    "United States of America\nNew Zealand\nPeru": "unitedstatesofamerica newzealand peru",
    "ice\u00a0cream, hot dog, tea": "icecream hotdog tea",
}
MARKS = {
    "1. *heron\n2. newt": "heron newt",
    "heron*\nnewt**\n_toad_\n`coot`": "heron newt toad coot",
    "- [ ] heron\n- [x] [newt](newt.md)": "heron newt",
    "1.\theron ________\n2.\tnewt ________": "heron newt",
    "1. heron     3. toad\n2. newt      4. coot": "heron toad newt coot",
    "1. heron\t3. toad\n2. newt\t4. coot": "heron toad newt coot",
    "1. heron,3. toad\n2. newt,4. coot": "heron toad newt coot",
    "| 1) heron | 3) toad |\n| 2) newt | 4) coot |": "heron toad newt coot",
    "a) heron\nb) newt\niii. toad\n#4 coot": "heron newt toad coot",
    "```text\nheron\nnewt\n```": "heron newt",
    "heron \u2022 newt \u2022 toad": "heron newt toad",
}
FORMS = {
    "quiet(ly)\nswim/swam": "quiet quietly swim swam",
    "colo(u)r, (un)kind, forward(s)": "color colour kind unkind forward forwards",
    "go / went / gone\nis/are": "go went gone is are",
    "amigo/a\nalto(a)\ngrand(e)": "amigo amiga alto alta grand grande",
    "alto, -a\nbajo, -a - short": "alto alta bajo baja",
    "hop + ing = hopping\nun+kind+ly -> unkindly": "hopping unkindly",
    "go - went - gone": "go went gone",
    "otter(n)\nheron(bird)": "otter heron",
}
GRIDS = {
    "Week 1,Week 2\notter,reed\nheron,pond": "otter reed heron pond",
    "| Birds | Fish |\n|---|---|\n| heron | pike |\n| coot | |": "heron pike coot",
    "1. Birds,2. Fish\nheron,pike\ncoot,carp": "heron pike coot carp",
    "4 letters,5 letters\nnewt,otter\ncoot,heron": "newt otter coot heron",
    "Week 1\totter\theron\nWeek 2\treed\tpond": "otter heron reed pond",
    "No,Word,No,Word\n1,otter,3,reed\n2,heron,4,pond": "otter reed heron pond",
    "Word,Monday,Tuesday\notter,,\nheron,,": "otter heron",
}
CLUES = {
    "\u2022 wade (v.) to walk through water, slowly": {"wade": "to walk through water, slowly"},
    "wade v. to walk\nreed (noun): a tall grass": {"wade": "to walk", "reed": "a tall grass"},
    "- la rana: frog\n- el pato: duck": {"larana": "frog", "elpato": "duck"},
    "Unidad 3: el lago\n- la rana: frog\n- el pato: duck": {"larana": "frog", "elpato": "duck"},
    "la rana = frog; el pato = duck": {"larana": "frog", "elpato": "duck"},
    "la rana\tfrog\nel pato\tduck": {"larana": "frog", "elpato": "duck"},
    "l\u2019été : summer\nle lac : lake, pool": {"lete": "summer", "lelac": "lake, pool"},
    "le lac (the lake)         la mer (the sea)": {"lelac": "the lake", "lamer": "the sea"},
    "le lac (lake, pool), la mer (sea)": {"lelac": "lake, pool", "lamer": "sea"},
    "ripple;n;A small wave.;onda\nshallow end;phr;Where you can stand.;zona baja": {
        "ripple": "A small wave.",
        "shallowend": "Where you can stand.",
    },
    'ripple,n,"A wave, but small.",onda\nwade,v,To walk in water.,vadear': {
        "ripple": "A wave, but small.",
        "wade": "To walk in water.",
    },
    "wade, to walk in water, slowly\nreed, a tall grass": {
        "wade": "to walk in water, slowly",
        "reed": "a tall grass",
    },
    "Spanish;English\nrana;frog\npato;duck": {"rana": "frog", "pato": "duck"},
    "1. **wade** \u2014 to walk\n2. **reed** a tall grass": {
        "wade": "to walk",
        "reed": "a tall grass",
    },
    "wade\nto walk in water\nreed\na tall grass": {
        "wade": "to walk in water",
        "reed": "a tall grass",
    },
    "challenge: a hard task\nextra: more\nbig: large, huge\ntiny: small": {
        "challenge": "a hard task",
        "extra": "more",
        "big": "large, huge",
        "tiny": "small",
    },
    "set (a group)\ncentury (100 years)": {"set": "a group", "century": "100 years"},
    "name: what you are called\nreed: a tall grass": {
        "name": "what you are called",
        "reed": "a tall grass",
    },
    "1. wade: to walk\nExample: We wade in.\n2. reed: a grass\nExample: A reed bends.": {
        "wade": "to walk",
        "reed": "a grass",
    },
    "wade /weid/ (v.)   to walk in water": {"wade": "to walk in water"},
}
WORDS = TITLES | LABELS | SPACES | MARKS | FORMS | GRIDS
WORDS |= {text: " ".join(clues) for text, clues in CLUES.items()}


def words(source, **options):
    return " ".join(word.word for word in read_word_list(source, **options).words)


@pytest.mark.parametrize("text", WORDS)
def test_a_list_gives_its_words_and_no_others(text):
    assert words(text) == WORDS[text]


@pytest.mark.parametrize("text", CLUES)
def test_a_meaning_is_its_words_clue(text):
    assert {word.word: word.clue for word in read_word_list(text).words} == CLUES[text]


@pytest.mark.parametrize("text", WORDS)
def test_a_list_reads_the_same_however_it_is_saved(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        for line_end in ("\n", "\r\n", "\r", " \n"):
            content = f"{text}\n".replace("\n", line_end).encode(encoding)
            assert words(content) == WORDS[text], (encoding, line_end)


@pytest.mark.parametrize("text", WORDS)
def test_a_list_reads_the_same_in_capitals(text):
    assert words(text.upper()) == WORDS[text]


@pytest.mark.parametrize("text", LABELS | SPACES | MARKS | FORMS | CLUES)
def test_a_list_reads_the_same_in_lower_case(text):
    assert words(text.lower()) == WORDS[text]


@pytest.mark.parametrize(
    "text",
    [
        "Dear families,\nHere are our spellings for this week.\notter\nheron\nThanks,\nMs Reed",
        "Dear parents,\nPlease practise these at home:\notter, heron\nMany thanks\nMiss Jones",
        "Week 3\nDear all\notter\nheron\nTest on Friday!\nThank you,\nMrs Patel\nClass 2",
        "Queridas familias:\notter\nheron\nUn saludo,\nSra. Ruiz",
        "word\notter\nheron",
        "---\ntitle: Ponds\n---\notter\nheron",
        "Name __________\notter\nheron",
        "Ponds - key vocabulary\notter, heron",
        "Vocabulary: ponds\notter - it swims\nheron - it wades",
        "Read, copy, check\n1. otter\n2. heron",
        "otter \U0001f9a6\nheron \u2b50",
        "Nouns\notter\nheron",
        "1. otter The otter swims to the bank.\n2. heron We saw a heron in the pond.",
        "Animal,Definition\nOtter,It swims in the river\nHeron,a tall bird",
    ],
)
def test_what_is_written_around_the_words_is_left_out(text):
    assert words(text) == "otter heron"


@pytest.mark.parametrize(
    "text",
    [
        "- word\n- pond\n- list",
        "word\nwork\nworm",
        "hello,\nthank you,\nplease",
        "Mr Bear\nMrs Bear\nGoldilocks",
        "Test Tube\nBeaker\nFlask",
        "reed,newt\nweek,word\ncarp,frog",
        "Reed,The Moon,Word",
        "subject, verb, object, to swim",
        "note, meaning",
    ],
)
def test_words_that_are_also_used_in_titles_are_kept(text):
    assert words(text).replace(" ", "") == "".join(filter(str.isalpha, text.lower()))


@pytest.mark.parametrize("delimiter", [";", ",", "\t", "|", " | ", "; ", ", "])
def test_a_table_reads_the_same_with_any_delimiter(delimiter):
    rows = "ripple;n;A small wave.;onda\nshallow end;phr;Where you can stand.;zona baja"
    for top in ("", "Word;Type;Definition;Spanish\n"):
        assert words((top + rows).replace(";", delimiter)) == "ripple shallowend"


@pytest.mark.parametrize(
    "text",
    ["Word,Definition", "WORD;DEFINITION\r\n;\r\n", "term\tclue", "Week 3\nWord, Meaning"],
)
def test_a_table_of_only_headings_is_refused(text):
    for source in (text, text.encode("utf-16")):
        with pytest.raises(WordFileError, match="only headings"):
            read_word_list(source)


def test_an_entry_is_as_it_should_be_listed():
    text = "1. *Ice cream.\n2. la rana: frog\n3. ¿dónde?\n4. quiet(ly)\n5. o'clock (adv.)"
    entries = [word.entry for word in read_word_list(text).words]
    assert entries == ["Ice cream", "la rana", "dónde", "quiet", "quietly", "o'clock"]


def test_an_exact_list_keeps_its_own_letters():
    assert words("AÑO\nuña\nuna\nжил") == "ano una"
    assert words("AÑO\nuña\nuna\nжил", exact=True) == "año uña una жил"
    assert words("año\nuña\nniño\n".encode("cp1252"), exact=True) == "año uña niño"
    russian = ["кот", "дом", "школа"]
    assert words("\n".join(russian).encode("cp1251"), exact=True) == " ".join(russian)


@pytest.mark.parametrize(
    ("text", "doubtful", "why"),
    [
        ("Animals\notter\nheron", "animals", "title"),
        ("otter\nheron\nnewt\ntoad\ngreat crested pond newt", "greatcrestedpondnewt", "phrase"),
        ("reed pond frog toad", "reed pond frog toad", "spaces"),
        ("rana,frog\npato,duck", "rana frog pato duck", "columns"),
        ("reed, pond and frog", "pondandfrog", "phrase"),
        ("Great Britain\nisland\ncoast", "greatbritain", "title"),
        ("reed, coot, pond and frog", "pond frog", "and"),
        ("Birds: heron, coot\nFish: pike", "fish", "clue"),
        ("big - large, huge", "big", "clue"),
        ("heureux/se\ntriste", "heureux", "ending"),
    ],
)
def test_a_reading_in_doubt_says_why(text, doubtful, why):
    noted = [word for word in read_word_list(text).words if word.note]
    assert " ".join(word.word for word in noted) == doubtful
    assert all(why in word.note for word in noted)


def test_a_skipped_line_can_be_sent_again_to_take_it_back():
    (skipped,) = read_word_list("Desert island\nsand\ncoast\npalm").skipped
    assert (skipped.line, words(skipped.entry)) == (1, "desertisland")


@pytest.mark.parametrize("column", [2, "2", "english", " ENGLISH "])
def test_another_column_can_be_chosen(column):
    text = "No;Spanish;English\n1;la rana;frog\n2;el pato;duck"
    assert read_word_list(text)[2:] == (["No", "Spanish", "English"], 1)
    chosen = read_word_list(text, column=column)
    assert [word[1:3] for word in chosen.words] == [("frog", "la rana"), ("duck", "el pato")]
    assert chosen.column == 2


def test_one_column_of_a_grid_can_be_chosen():
    text = "Red Group,Blue Group\notter,reed\nheron,pond"
    assert read_word_list(text)[2:] == (["Red Group", "Blue Group"], None)
    chosen = read_word_list(text, column="blue group")
    assert [word[1:3] for word in chosen.words] == [("reed", ""), ("pond", "")]
    pairs = read_word_list("rana,frog\npato,duck", column=0)
    assert [word[1:] for word in pairs.words] == [("rana", "frog", ""), ("pato", "duck", "")]


@pytest.mark.parametrize("column", [-1, 2, "Level"])
def test_a_column_that_is_not_there_is_refused(column):
    with pytest.raises(ColumnError, match='"Word", "Clue"'):
        read_word_list("Word,Clue\ncat,a pet", column=column)


def test_a_missing_columns_refusal_is_short_and_has_no_hidden_character():
    headings = "Word,Definit\u202eion" + f",{'Note' * 25}" * 6
    with pytest.raises(ColumnError, match='"Word", "Definition"') as refusal:
        read_word_list(f"{headings}\ncat,a pet{',x y' * 6}", column=99)
    assert len(str(refusal.value)) < 400


def test_a_tab_inside_a_cell_does_not_part_a_row_of_commas():
    assert words("No,Word,Clue\n1,otter,a river\tanimal\n2,heron,a bird") == "otter heron"


def test_one_bad_row_does_not_spoil_a_table():
    text = "ripple;n;A small wave.\nH2O, CO2;phr;Two of the formulas.\nwade;v;To walk in water."
    assert words(text) == "ripple wade"


def test_a_long_clue_is_cut_short():
    assert len(read_word_list("wade: " + "to walk " * 100).words[0].clue) == MAX_CLUE


PIECES = ["Word", "clue", "la rana", "newt", "Week 3", "1.", "(v.)", "año", " - ", "---", "**"]


@given(st.lists(st.sampled_from([*PIECES, *" \n\n\t,;:|/()[]\"'#.*"])), st.booleans())
def test_any_text_gives_entries_that_spell_their_words(pieces, exact):
    try:
        reading = read_word_list("".join(pieces), exact=exact)
    except WordFileError as error:
        assert "only headings" in str(error)
    else:
        assert all(
            join_up(word.entry, ENGLISH.alphabet, exact=exact) == word.word
            for word in reading.words
        )
