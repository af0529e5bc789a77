import pytest

from tests.words.naive import ENGLISH
from wordtrail.words.dictionary import bundled
from wordtrail.words.dictionary.decency import is_abusive_name, is_unfit_name, poses_as_staff


@pytest.mark.parametrize(
    "names",
    [
        pytest.param(["shit", "Big Tits", "WANKER", "nazis", "kike", "Mr Anus"], id="plain"),
        pytest.param(["f.u.c.k", "s h i t", "fu ck", "a_n_a_l", "sh\u200bit"], id="separated"),
        pytest.param(["fuuuuck", "shiiit", "asssss", "niiigger"], id="stretched"),
        pytest.param(["sh1t", "a55", "$h!t", "sh1t99", "s1ut", "n1gg3r", "f*ck"], id="figures"),
        pytest.param(
            ["fück", "SHÍT", "\uff53hit", "c\u043eck", "s\u029c\u026a\u1d1b"], id="other letters"
        ),
        pytest.param(["xXfuckerXx", "bigdick69", "TurdBoy", "asslicker", "MyAnus"], id="joined"),
    ],
)
def test_a_rude_name_is_unfit_however_it_is_disguised(names):
    assert [name for name in names if not is_unfit_name(name)] == []


@pytest.mark.parametrize(
    "names",
    [
        pytest.param(["Cassandra", "Dickens", "Hancock", "Titus", "Cockburn"], id="people"),
        pytest.param(["Shital", "Matsushita", "Harshit", "Nazir", "Fukuda"], id="asian names"),
        pytest.param(["Nancy", "Randy", "Dong", "Mick", "Jaap", "Bonner"], id="listed names"),
        pytest.param(["Essex", "Scunthorpe", "Penistone", "Niger", "Montenegro"], id="places"),
        pytest.param(["Grape", "Analyst", "therapist", "assess", "Shiite"], id="words"),
        pytest.param(["Ana L.", "Chris Hit", "Marc Unterberg", "Sam Bo"], id="two names"),
        pytest.param(["Ana1", "Room 455", "Player 7175", "Bob2008"], id="numbers"),
        pytest.param(["Наташа", "李明", "محمد", "Γιώργος", "🙂", ""], id="other scripts"),
    ],
)
def test_an_ordinary_name_passes(names):
    assert [name for name in names if is_unfit_name(name)] == []


def test_the_words_of_a_classroom_puzzle_pass_as_names():
    assert [
        word for word in bundled.planting_words(ENGLISH)[::3] if is_unfit_name(word.title())
    ] == []


def test_only_an_unmistakable_name_is_abusive_on_every_site():
    abusive = ["xXfuckerXx", "f.u.c.k", "n1gg3r", "WANKER", "Heil Hitler"]
    others = ["Dick Smith", "Big Turd", "Scunthorpe", "Slutsky", "Marc Unterberg", "Wanda Nazir"]
    assert [name for name in abusive + others if is_abusive_name(name)] == abusive


def test_a_name_that_poses_as_staff_is_told_from_one_that_only_holds_such_a_word():
    posing = ["Admin", "MODERATOR", "4dm1n", "a d m i n", "Admin Bob", "SiteAdmin", "admin42"]
    posing += ["\u0410dmin", "Wordtrail Team", "The Operator", "Mod", "wordtrail_support"]
    posing += ["adminbob", "ADMlN", "Site Owner"]
    others = ["Badminton", "Smooth Operator", "Modesty", "Stafford", "Wordtrail Fan", "Padmini"]
    assert [name for name in posing + others if poses_as_staff(name)] == posing
