"""A translation can bend, count and reorder all that a message holds."""

from pathlib import Path

import polib
import pytest
from django.template import Context, Template
from django.utils import translation

from game.words import CardMove
from snowberry.coach import wording
from snowberry.platform.wording import phrase, t
from solver.analysis.mistakes import Fault, Mistake
from solver.analysis.plans import Aim, Gain, Plan, Step
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Code, Remark

TRANSLATIONS = Path(__file__).parents[1] / "cases/translations"


@pytest.fixture
def translated(settings, tmp_path):
    for file in TRANSLATIONS.glob("*.po"):
        (folder := tmp_path / file.stem / "LC_MESSAGES").mkdir(parents=True)
        polib.pofile(str(file)).save_as_mofile(str(folder / "django.mo"))
    settings.LOCALE_PATHS = [tmp_path]


def sent_home(card, needed_by, **more):
    mistake = Mistake(CardMove(card, 1, "home"), Fault.HOME_TOO_SOON, needed_by)
    return wording.word(Remark(Code.COST_MOVES, mistake=mistake, **more))


JACK_ON_QUEEN = CardMove("JH", 1, "card", "QS")
RUN_TO_COLUMN = CardMove("JH", 3, "empty_column")
ACE_HOME = Gain(Aim.HOME, "AC")
PLAN = Plan(ACE_HOME, (Step(JACK_ON_QUEEN, (ACE_HOME,), holds="TC"), Step(RUN_TO_COLUMN, ())))
PLACE_TAKEN = Mistake(JACK_ON_QUEEN, Fault.PLACE_TAKEN, "JD", PLAN)
HARDEST = [
    (
        lambda: sent_home("JH", "TC", extra_moves=1),
        "Du hast den Herz-Buben abgelegt, obwohl er noch der Kreuz-Zehn als Unterlage dienen "
        "musste. Das hat mindestens einen Zug gekostet.",
        "クラブの10を載せるのに必要だったハートのジャックをホームに送りました。"
        "少なくとも1手の損です。",
    ),
    (
        lambda: sent_home("QS", "JD", extra_moves=2, times=3, extra_in_all=1200),
        "Du hast die Pik-Dame abgelegt, obwohl sie noch dem Karo-Buben als Unterlage dienen "
        "musste. Das hat mindestens 2 Züge gekostet. "
        "Dieser Fehler kam 3-mal vor und hat insgesamt etwa 1.200 Züge gekostet.",
        "ダイヤのジャックを載せるのに必要だったスペードのクイーンをホームに送りました。"
        "少なくとも2手の損です。同じミスが3回あり、合わせて約1,200手の損になりました。",
    ),
    (
        lambda: wording.word(Remark(Code.NEEDLESS_RESTART, moves=12)),
        "Du hast nach 12 Zügen neu begonnen, obwohl du noch gewinnen konntest.",
        "まだ勝てたのに、12手でやり直しました。",
    ),
    (
        lambda: wording.word(Remark(Code.CLOSED_LAST_WAY, mistake=PLACE_TAKEN)),
        "Den Herz-Buben auf die Pik-Dame zu legen, hat dem Karo-Buben den Platz genommen, "
        "den er brauchte.",
        "ダイヤのジャックに必要な場所を、"
        "ハートのジャックをスペードのクイーンの上に動かしてふさぎました。",
    ),
    (
        lambda: wording.word(
            Remark(Code.FOUND_THE_SHORTEST, RUN_TO_COLUMN, goal=Gain(Aim.COLUMN, "AC"), moves=7)
        ),
        "Gut gesehen: Von deinen 7 Möglichkeiten führte es am schnellsten zum Sieg, die Reihe aus "
        "3 Karten ab dem Herz-Buben in eine leere Spalte zu legen. "
        "Das hilft, die Spalte mit dem Kreuz-Ass zu leeren.",
        "お見事です。ハートのジャックからの3枚を空いた列に動かすのが、"
        "7通りの中で最短の勝ち方でした。クラブのエースのある列を空けるための一手です。",
    ),
    (
        lambda: wording.advice(Remark(Code.CLOSED_LAST_WAY, mistake=PLACE_TAKEN)),
        "Hättest du den Herz-Buben auf die Pik-Dame gelegt, wäre das Spiel offen geblieben: "
        "So kommt das Kreuz-Ass in 2 Zügen auf die Ablage.",
        "ハートのジャックをスペードのクイーンの上に動かせば勝ちが残りました。"
        "そうすれば2手でクラブのエースがホームに入ります。",
    ),
    (
        lambda: wording.steps(PLAN)[0],
        "Lege den Herz-Buben auf die Pik-Dame, wo er die Kreuz-Zehn aufnehmen kann. "
        "Das Kreuz-Ass geht auf die Ablage.",
        "クラブの10を載せられるように、ハートのジャックをスペードのクイーンの上に動かします。"
        "クラブのエースがホームに入ります。",
    ),
    (
        lambda: wording.dead_end(DeadEnd(9, ("AC", "JH", "QS", "JD", "TC"), False, True)),
        "Nach dem Verlustzug werden das Kreuz-Ass, der Herz-Bube, die Pik-Dame und 2 weitere "
        "Karten nie frei. Keine Zelle lässt sich leeren.",
        "敗着のあとは、クラブのエース、ハートのジャック、スペードのクイーン、"
        "ほか2枚はもう取り出せません。フリーセルは空けられません。",
    ),
    (
        lambda: wording.dead_end(DeadEnd(1, ("JH",), False, False), has_losing_move=False),
        "Von hier geht nichts Sinnvolles mehr, also wird der Herz-Bube nie frei.",
        "ここからは有効な手がないので、ハートのジャックはもう取り出せません。",
    ),
    (
        lambda: wording.dead_end(DeadEnd(9, (), False, True)),
        "Nach dem Verlustzug lässt sich keine Zelle leeren.",
        "敗着のあとは、フリーセルは空けられません。",
    ),
]


@pytest.mark.parametrize(("say", "german", "japanese"), HARDEST, ids=range(len(HARDEST)))
def test_the_coach_can_speak_german_and_japanese(translated, say, german, japanese):
    with translation.override("de"):
        assert say() == german
    with translation.override("ja"):
        assert say() == japanese


def test_only_our_own_words_get_a_capital():
    assert t("{one} won. {other} lost.", one="ada", other=phrase("the rest")) == (
        "ada won. The rest lost."
    )


def test_a_players_text_is_not_read_as_a_message():
    assert t("{name} won.", name="{name}|dat=x") == "{name}|dat=x won."


def test_a_template_escapes_a_message_and_links_a_part_of_it():
    page = Template(
        '{% t "A & B" %} {% t "Hi {name}" name=name %} '
        '{% t "{name}: {link}see it{/link}." name=name link=address %} '
        '{% t "{count} day" "{count} days" count=2 %}'
    )
    assert page.render(Context({"name": "<i>{/link}", "address": '/?a="'})) == (
        'A &amp; B Hi &lt;i&gt;{/link} &lt;i&gt;{/link}: <a href="/?a=&quot;">see it</a>. 2 days'
    )


def test_a_template_tells_two_meanings_apart():
    with translation.override("de"):
        assert Template('{% t "J" context="letter on a court card" %}').render(Context()) == "B"
