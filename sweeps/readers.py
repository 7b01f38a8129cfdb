"""Damages sample files at random, and checks that each is read or refused by name.

python -m sweeps.readers 20000
"""

import re
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sunbright import SunbrightError
from sunbright.tables.overlay import survey
from sunbright.tables.pack_file import read_pack
from sunbright.tables.setting_file import load_setting
from sunbright.tables.table_file import read_tables
from sunbright.tables.wording import draw

SAMPLES = sorted((Path(__file__).parents[1] / "tests" / "tables" / "typed").iterdir())
SCRAPS = [
    *"\n\n\n\t ,;|\"'`-+[]{}():#*^&\\/.0129½\xa0\xad",
    *[
        "\n\n",
        "\n- ",
        "\n## ",
        "\n1\n",
        "\n2 ",
        "\n|-|-|\n",
        "| |",
        "\n^a\n",
        "00",
        "1-6",
        "6-1",
        "4+",
        "999999999",
    ],
    *[
        "d6",
        "2d6+",
        "d0",
        "`dice: ",
        "`dice: 1d4`",
        "[[#^a]]",
        "[Names]",
        "Names",
        "Item",
        "Slots",
        "0.5",
        "Min",
    ],
    *[
        "#origin#",
        "#bird.a.s#",
        "[a:#b#]",
        "null",
        "true",
        "[]",
        "{}",
        '""',
        "&a ",
        "*a",
        "<<: ",
        "!!set ",
        "? ",
    ],
]


def damaged(text: str, rng: Random) -> str:
    parts = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 5)):
        at, other = rng.randrange(len(parts) + 1), rng.randrange(len(parts) + 1)
        new = rng.choice([[], [rng.choice(SCRAPS)], parts[other : other + rng.randint(1, 30)]])
        parts[at : at + rng.choice([0, 0, 1, 1, 6])] = new
    return "".join(parts)


def read_as_tables(path: Path) -> None:
    tables = read_tables(path)
    survey(tables, lambda line: None)
    setting = load_setting(None, [path], [f"name={tables[0].name}"])
    for table in setting.tables.values():
        assert table and all(row.weight > 0 for row in table)
        draw(setting, table, Random(1))


def read_as_a_pack(path: Path) -> None:
    assert all(item.name for item in read_pack(path))


def sweep(seeds: range, folder: Path) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for seed in seeds:
        rng = Random(seed)
        sample = rng.choice(SAMPLES)
        path = folder / (
            sample.name if rng.random() < 0.8 else rng.choice(["x.txt", "x.md", "x.csv", "x.yaml"])
        )
        path.write_text(text := damaged(sample.read_text(encoding="utf-8"), rng), encoding="utf-8")
        for read in (read_as_tables, read_as_a_pack):
            try:
                read(path)
                outcomes["read"] += 1
            except SunbrightError as error:
                named = str(error).startswith((str(path), "--use")) and "\n" not in str(error)
                outcomes["refused" if named else f"seed {seed}: {error}"] += 1
            except Exception as error:
                outcomes[f"seed {seed}: {error!r} from {path.name} {text!r}"] += 1
    return outcomes


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        found = sweep(range(int(sys.argv[1])), Path(scratch))
    print(*(f"{count} {outcome}" for outcome, count in found.most_common()), sep="\n")
    print(f"{time.process_time():.0f} s of CPU")
    sys.exit(not found.keys() <= {"read", "refused"})
