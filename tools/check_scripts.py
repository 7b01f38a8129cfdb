"""Lints and type-checks the browser's scripts that begin `// @ts-check`. Run it as `npm run check`."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
MARK = "// @ts-check"
# These are older than the checks. One that is rewritten takes the mark and leaves this list.
OLDER = {
    f"sunbright/web/static/js/{name}.js"
    for name in (
        *("api", "asking", "dialogs", "die", "dom", "leaf"),
        *("notice", "pieces", "play", "printing", "sheet", "start"),
    )
}


def main() -> int:
    scripts = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("sunbright/**/*.js"))
    marked = [name for name in scripts if (ROOT / name).read_text(encoding="utf-8").startswith(MARK)]
    unmarked = [name for name in scripts if name not in marked and name not in OLDER]
    for name in unmarked:
        print(f"{name} is new, so its first line must be: {MARK}", file=sys.stderr)
    # tsc reads every script for its types, and finds fault only in those that have the mark.
    commands = [["tsc"], ["biome", "lint", "--error-on-warnings", *marked]] if marked else []
    failed = [command for command in commands if subprocess.run(command, cwd=ROOT, check=False).returncode]
    return 1 if unmarked or failed else 0


if __name__ == "__main__":
    sys.exit(main())
