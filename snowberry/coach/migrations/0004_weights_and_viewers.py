from typing import Any

from django.db import migrations, models


def put_sentences_in_remarks(apps: Any, editor: object) -> None:
    """Release 1.0 stored each answer as the API gave it, with sentences in place of remarks."""

    def remark(part: dict[str, Any], sentence: str) -> dict[str, str]:
        advice = part.pop("advice", "")
        return {"code": "as_written", "sentence": part.pop(sentence, ""), "advice": advice}

    questions = apps.get_model("coach", "Question").objects
    for key in list(questions.filter(answer__has_any_keys=["text", "summary"]).values_list("pk")):
        question = questions.get(pk=key[0])
        answer = question.answer
        if question.topic == "hint":
            answer["remark"] = remark(answer, "text")
        else:
            answer["summary_remark"] = remark(answer, "summary")
            for moment in answer.get("moments", []):
                moment["remark"] = remark(moment, "text")
        question.save(update_fields=["answer"])


class Migration(migrations.Migration):
    dependencies = [
        ("coach", "0003_grades"),
    ]

    operations = [
        migrations.AddField(
            model_name="grade",
            name="moves_left",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grade",
            name="weight",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="question",
            name="for_viewers",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(put_sentences_in_remarks, migrations.RunPython.noop),
    ]
