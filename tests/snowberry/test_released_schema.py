"""The API still offers all that each release's schema did."""

import pytest

from tests.support.releases import FIRST, RELEASES

LIMITS = {"minimum": min, "minLength": min, "maximum": max, "maxLength": max, "maxItems": max}
# Each has its upgrade step in the changelog.
DROPPED = {f"get /api/v1/games/ {name}: gone" for name in ("since", "until", "utc_offset")}
_FINDINGS = "get /api/v1/daily/{date}/post-mortem/ 200 application/json findings"
DROPPED |= {f"{_FINDINGS} frozen: gone", f"{_FINDINGS}: required"}
DROPPED |= {"get /api/v1/leagues/{league_id}/daily/{date}/: gone"}


def losses(released, current):
    """Where a request that fitted no longer does, or an answer lacks what it had."""

    def choices(schema, whole):
        if "$ref" in schema:
            return choices(whole["components"]["schemas"][schema["$ref"].split("/")[-1]], whole)
        parts = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
        return [each for part in parts for each in choices(part, whole)] if parts else [schema]

    def compare(old, new, where, is_request):
        olds, news = (
            {each.get("type"): each for each in choices(*pair)}
            for pair in ((old, released), (new, current))
        )
        if (olds.keys() - news.keys()) if is_request else (news.keys() - olds.keys()):
            yield f"{where}: type"
        for old, new in ((olds[kind], news[kind]) for kind in olds.keys() & news.keys()):
            if "enum" in new and not set(old.get("enum", [None])) <= set(new["enum"]):
                yield f"{where}: values"
            were, are = set(old.get("required", [])), set(new.get("required", []))
            if (are - were) if is_request else (were - are):
                yield f"{where}: required"
            for limit in LIMITS.keys() & new.keys() if is_request else ():
                if limit not in old or LIMITS[limit](old[limit], new[limit]) != new[limit]:
                    yield f"{where}: {limit}"
            if "items" in old:
                yield from compare(old["items"], new["items"], where, is_request)
            yield from each_of(
                old.get("properties", {}), new.get("properties", {}), where, is_request
            )

    def each_of(olds, news, where, is_request):
        for name, old in olds.items():
            if name in news:
                yield from compare(old, news[name], f"{where} {name}", is_request)
            else:
                yield f"{where} {name}: gone"

    def parts(operation):
        taken = {each["name"]: each["schema"] for each in operation.get("parameters", [])}
        for kind, content in operation.get("requestBody", {}).get("content", {}).items():
            taken[kind] = content["schema"]
        given = {
            f"{status} {kind}": content["schema"]
            for status, answer in operation["responses"].items()
            for kind, content in answer.get("content", {"": {"schema": {}}}).items()
        }
        return taken, given

    for path, operations in released["paths"].items():
        for method, old in operations.items():
            new = current["paths"].get(path, {}).get(method)
            if new is None or new["operationId"] != old["operationId"]:
                yield f"{method} {path}: gone"
                continue
            for olds, news, is_request in zip(parts(old), parts(new), (True, False), strict=True):
                yield from each_of(olds, news, f"{method} {path}", is_request)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_nothing_that_was_released_is_lost(release, guest):
    assert set(losses(release.schema(), guest.read("schema/"))) - DROPPED == set()


@pytest.mark.parametrize(
    "harm",
    [
        lambda paths, shapes: paths["/api/v1/me/"].pop("patch"),
        lambda paths, shapes: paths["/api/v1/games/"]["get"]["parameters"].pop(),
        lambda paths, shapes: paths["/api/v1/games/"]["post"]["responses"].pop("201"),
        lambda paths, shapes: shapes["Game"]["properties"].pop("par"),
        lambda paths, shapes: shapes["Row"]["required"].pop(),
        lambda paths, shapes: shapes["Row"]["properties"]["rank"].update(type="string"),
        lambda paths, shapes: shapes["Level"]["enum"].pop(),
        lambda paths, shapes: shapes["NewGame"].update(required=["deal"]),
        lambda paths, shapes: shapes["Batch"]["properties"]["actions"].update(maxItems=10),
    ],
)
def test_each_kind_of_loss_would_be_noticed(harm):
    harmed = FIRST.schema()
    harm(harmed["paths"], harmed["components"]["schemas"])
    assert list(losses(FIRST.schema(), harmed))
