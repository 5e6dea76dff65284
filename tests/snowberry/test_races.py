def test_smoke(owner, guest, clock, workers):
    race = owner.ok("POST", "races/", {"deals": 2, "minutes": 10})
    at = f"races/{race['id']}/"
    guest.ok("POST", at + "join/", {"nickname": "Bo"})
    owner.ok("POST", at + "start/")
    clock.wait(seconds=60)
    for p in (owner, guest):
        for _ in range(2):
            g = p.read(at)["game"]
            clock.wait(seconds=60)
            p.win(g)
    r = owner.read(at)
    print(r["players"], owner.read("races/"), owner.read("me/games.json")["races"])
    assert r["state"] == "finished"
    print(guest.read(f"{at}players/{r['you']['id']}/deals/1/"))
    assert guest.ok("POST", at + "rematch/")["size"] == 2
    assert owner.get("/api/v1/" + at + "qr/").status_code == 200
