"""Packs as people type them."""

import pytest

from sunbright import new_journey
from sunbright.rules.pack_words import parse_item, wear_of
from sunbright.tables.pack_file import read_pack
from tests.own_files import pack_in, refusal, written

KIT = "torch ×2: sound; Rope: frayed; lamp: worn"


@pytest.mark.parametrize(
    "typed",
    [
        "2x torch",
        "2xtorch",
        "2 × torch",
        "2 torch",
        "x2 torch",
        "torch x 2",
        "torch (2)",
        "torch: 2",
        "torch *2",
    ],
)
def test_a_count(typed):
    assert parse_item(typed).label == "torch ×2"


@pytest.mark.parametrize(
    "typed",
    [
        "50 ft rope",
        "3 days' rations",
        "100 gold",
        "1,000 coins",
        "2x4 plank",
        "Map (1850)",
        "Rope (25ft)",
        "two handed sword",
        "seven league boots",
        "Letter, from my sister",
        "Wash bag (Soap, Razor)",
    ],
)
def test_what_only_describes_a_thing_stays_in_its_name(typed):
    item = parse_item(typed)
    assert (item.label, item.condition) == (typed, "sound")


@pytest.mark.parametrize(
    ("typed", "label", "condition", "load"),
    [
        ("- lamp, worn", "lamp", "worn", 1),
        ("Rope - frayed", "Rope", "frayed", 1),
        ("Rope (50 ft, frayed)", "Rope (50 ft)", "frayed", 1),
        ("torches (x3, damp)", "torches ×3", "damp", 3),
        ("two torches", "torches ×2", "sound", 2),
        ("10 gold rings, petty", "gold rings ×10", "sound", 0),
        ("2x tent, 3 slots", "tent ×2", "sound", 6),
        ("Mail (_bulky_)", "Mail", "sound", 2),
        ("~~map~~", "map", "gone", 0),
        ("boots, singing", "boots", "singing", 1),
    ],
)
def test_a_typed_thing(typed, label, condition, load):
    item = parse_item(typed)
    assert (item.label, item.condition, item.load) == (label, condition, load)


@pytest.mark.parametrize(
    ("wear", "conditions"),
    [
        ("sound", ["like new", "singing", "not broken", "no oil"]),
        (
            "worn",
            ["Frayed", "well-worn", "nearly empty", "cracked, no oil", "not sharp", "not lost but bent"],
        ),
        ("gone", ["broken", "used up", "old and lost"]),
    ],
)
def test_what_a_condition_counts_as(wear, conditions):
    assert [wear_of(condition) for condition in conditions] == [wear] * len(conditions)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("k.txt", "2x torch\nRope (frayed)\n- lamp, worn"),
        ("k.txt", "• 2x torch\n• Rope (frayed)\n•\n• lamp, worn"),
        ("k.txt", "2x torch\n- Rope (frayed)\n- lamp, worn"),
        ("k.txt", "Pack:\n1. torch x2\n2. **Rope** (frayed)\n3. lamp, worn\nTotal: 4"),
        ("k.txt", "Item    Qty   Condition\ntorch   2\nRope    1     frayed\nlamp          worn"),
        ("k.md", "# Pack\n## Tools\n- [x] 2x torch\n- [ ] Rope (*frayed*)\n## Lights\n- lamp, worn"),
        (
            "k.md",
            "| **State** | ITEM | qty |\n|-|-|-|\n| | torch | x2 |\n| frayed | Rope | |\n| Worn | lamp |1|",
        ),
        ("k.md", "| torch | x2 |\n|-|-|\n| Rope | frayed |\n| lamp | worn |"),
        ("k.csv", "Item,Count,Condition\ntorch,2,\nRope,1,frayed\nlamp,1,worn\nTotal,4,"),
        ("k.csv", "Mira;;\n;;\nCONDITION;Quantity;name\n-;2,0;torch\nfrayed;1;Rope\nworn;;lamp"),
        ("k.csv", "Item,Wear,Item,Wear\n2x torch,,lamp,worn\nRope,frayed,,"),
        ("k.csv", 'Item\n2x torch\nRope (frayed)\n"lamp, worn"'),
        ("k.csv", "Item, Qty, Condition\ntorch, 2\nRope, 1, frayed\nlamp, 1, worn"),
        ("k.tsv", "Rope\tfrayed\nlamp\tworn\n2x torch\t"),
    ],
)
def test_a_pack_is_read_with_no_remark(name, text):
    said = []
    assert sorted(pack_in(name, text, said).split("; ")) == sorted(KIT.split("; "))
    assert said == []


def test_slots_are_for_one_of_a_thing():
    items = read_pack(written("k.csv", 'Slots,Item,Qty\n2,"Tent, canvas",2\npetty,Chalk,12\n,Oar,'))
    assert [(item.count, item.load) for item in items] == [(2, 4), (12, 0), (1, 1)]


@pytest.mark.parametrize(
    ("name", "text", "things", "remark"),
    [
        ("k.txt", "2x torch, Rope (frayed), lamp, worn", KIT, "line 1: read as 3 things"),
        ("k.txt", "Pack: oar, net, hook", "oar; net; hook", "line 1: read as 3 things"),
        ("k.csv", "oar,net,hook", "oar; net; hook", "line 1: read as 3 things"),
        ("k.txt", "oar, net\nOil, lamp", "oar, net; Oil, lamp", 'line 1: "oar, net" is read as one name'),
        ("k.txt", "pipe, 1/2 slot", "pipe", "line 1: a size of 1/2 is rounded up to 1"),
        ("k.csv", "Item,Qty\nFISHING,\noar,1", "oar", 'line 2: "FISHING" is read as a heading'),
        (
            "k.md",
            "| Item | Qty |\n|-|-|\n| **Boat** | |\n| oar | 1 |",
            "oar",
            'line 3: "Boat" is read as a h',
        ),
        ("k.txt", "broken oar", "broken oar", 'line 1: "broken oar" counts as sound'),
        ("k.txt", "Mira's stuff\noar", "oar", 'line 1: "Mira\'s stuff" is read as a title'),
        ("k.txt", "Mira\n\noar\nnet", "Mira; oar; net", 'line 1: "Mira" is packed'),
        ("k.md", "- oar\n  - cracked", "oar: cracked", 'line 2: "cracked" is read as a remark on "oar"'),
        ("k.md", "## Skills\n- rowing\n## Inventory\n- oar", "oar", 'line 2: left out "Skills"'),
        ("k.txt", "oar\n\nNotes:\nowes the miller", "oar", 'line 4: left out "Notes"'),
        ("k.md", "| Name | Age |\n|-|-|\n| Jo | 9 |\n\n| Item |\n|-|\n| oar |", "oar", "line 1: left out"),
        ("k.md", "| | |\n|-|-|\n| oar | 5 |\n| net | 10 |", "oar; net", "line 3: figures under no header"),
        ("k.csv", "2,oar\n1,net", "oar ×2; net", "line 1: figures under no header are read as counts"),
        ("k.csv", "Seil,\nNetz,\nHut,worn", "Seil; Netz; Hut: worn", 'line 1: "Seil" is packed'),
        ("k.csv", "Item,Worn?\noar,yes\nnet,no", "oar; net", 'line 1: left out "Worn?"'),
        ("k.csv", "Name,Item\nMira,oar\nMira,net", "oar; net", 'line 1: left out "Name"'),
        ("k.csv", "Slot,Item\n1,oar\n2,net\n3,", "oar; net", 'line 1: "Slot" is read as row numbers'),
        ("k.csv", "#,Item\n1,oar\n3,net", "oar; net", 'line 1: "#" is read as row numbers'),
        ("k.csv", "Item,Qty\nTools,\noar,1", "oar", 'line 2: "Tools" is read as a heading'),
        ("k.csv", "Item,Qty\noar,1\nnet,0", "oar", 'line 3: left out "net", as its count is 0'),
        ("k.csv", "Item,Qty,\noar,1,bent", "oar", 'line 2: left out "bent"'),
    ],
)
def test_a_guess_is_told(name, text, things, remark):
    said = []
    assert pack_in(name, text, said).replace(": sound", "") == things.replace(": sound", "")
    assert len(said) == 1 and said[0].startswith(f"{name}, {remark}")


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("k.txt", "oar\n0x net", 2, "cannot pack 0"),
        ("k.csv", "Item,Qty\noar,1\nnet,a few", 3, "is not a count"),
        ("k.csv", "Item,Slots\noar,big", 2, "is not a size"),
        ("k.csv", "Item,Qty\noar,1\n,2", 3, "has no name"),
        ("k.csv", "Item,Qty\n2x oar,3", 2, "Give the count once"),
        ("k.csv", "Item,Qty\noar,ash,1\nnet,1", 2, "more cells"),
        ("k.csv", "Ding,Zahl\nSeil,1\nNetz,2", 1, "headers are not known"),
        ("k.csv", "oar,1,2\nnet,3,4", 1, "figures have no header"),
        ("k.csv", "Item,oar,net\nQty,1,2", 1, "run down the side"),
    ],
)
def test_a_fault_is_reported_with_its_line(name, text, line, cause):
    message = refusal(pack_in, name, text)
    assert message.startswith(f"{name}, line {line}: ") and cause in message


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Armour, Half Plate", "Armour, Half Plate: sound"),
        ("Armour (Half Plate)", "Armour (Half Plate): sound"),
        ("Plate, half", "Plate, half: sound"),
        ("Tea, loose leaf", "Tea, loose leaf: sound"),
        ("2x Oil, lamp, leaking", "Oil, lamp ×2: leaking"),
        ("Rope, hempen (50 ft)", "Rope, hempen (50 ft): sound"),
        ("lamp, low on oil", "lamp: low on oil"),
        ("lamp, cracked, sooty", "lamp: cracked, sooty"),
        ("flask, half full", "flask: half full"),
        ("rope (cursed)", "rope: cursed"),
        ("rope - cursed", "rope: cursed"),
    ],
)
def test_in_a_file_only_a_known_condition_leaves_the_name_at_a_comma(typed, read):
    assert pack_in("k.txt", f"oar\n{typed}") == f"oar: sound; {read}"


def test_a_thing_typed_alone_takes_any_condition():
    (item,) = new_journey(seed=1, items=["rope, cursed"]).setup.pack
    assert (item.name, item.condition) == ("rope", "cursed")


@pytest.mark.parametrize(
    "text",
    [
        "gear_name,ItemQty\noar,1\nnet,1",
        "Type,Weapon,Damage\nWood,oar,d6\nCord,net,d4",
        "Item,Cost\nBoating,\noar,2 sp\nnet,1 gp",
        "Item,Cost\noar,2 sp\nFishing,Cost\nnet,1 gp",
        "BOATING\noar\n\nFISHING\nnet",
        "Item,Cost\nBoating:,\noar,\nnet,1 gp",
    ],
)
def test_headers_and_heading_rows_are_not_carried(text):
    assert pack_in("k.csv", text) == "oar: sound; net: sound"


@pytest.mark.parametrize(("typed", "slots"), [("0.5", 1), ("0,25", 1), ("½", 1), ("1 1/2", 2), ("2.0", 2)])
def test_part_of_a_slot_is_rounded_up(typed, slots):
    assert read_pack(written("k.csv", f"Item;Slots\npipe;{typed}"))[0].slots == slots
