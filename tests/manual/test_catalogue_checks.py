"""What `make check` refuses in a translation."""

import polib
import pytest

from scripts import translations

SOURCE = """
msgid "{name} won. {link}See it{/link}"
msgstr ""

msgid "{count} win"
msgid_plural "{count} wins"
msgstr[0] ""
msgstr[1] ""
"""
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'
GOOD = ("{name} siegt. {link}Ansehen{/link}", "Ein Sieg", "{count} Siege")


def catalogue(*texts, source=SOURCE):
    for text in texts:
        source = source.replace(' ""', f' "{text}"' if text else " EMPTY", 1)
    return polib.pofile(HEADER + source.replace("EMPTY", '""'))


def faults(translated, source=SOURCE):
    return [fault for _, fault in translations.faults_in(translated, polib.pofile(source))]


def test_a_whole_translation_passes():
    assert faults(catalogue(*GOOD)) == []


@pytest.mark.parametrize(
    ("at", "text", "fault"),
    [
        (0, "", "It is not translated."),
        (0, "Sieg. {link}Ansehen{/link}", "It has lost {name}."),
        (0, "{name} {wer} {link}Ansehen{/link}", "It is given no {wer}."),
        (0, "{name:dat} {link}Ansehen{/link}", "No phrase has the form dat."),
        (0, "{name} {/link}Ansehen{link}", "{link} must come once, and {/link} after it."),
        (0, "<b>{name}</b> {link}Ansehen{/link}", "It holds markup."),
        (2, "Siege", "It has lost {count}."),
        (2, "", "It needs 2 plural forms."),
    ],
)
def test_each_fault_is_named(at, text, fault):
    assert faults(catalogue(*GOOD[:at], text, *GOOD[at + 1 :])) == [fault]


def test_a_message_whose_english_changed_is_stale_and_keeps_its_translation():
    changed = SOURCE.replace("See it", "See it now")
    assert len(faults(catalogue(*GOOD), changed)) == 2
    merged = translations.in_step(catalogue(*GOOD), polib.pofile(changed))
    assert merged[0].msgstr == GOOD[0]
    assert ["has changed" in each for each in faults(merged, changed)] == [True]
