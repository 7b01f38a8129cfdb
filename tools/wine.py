"""Runs the tests on Windows' own Python, under Wine. See docs/dev/windows.md.

python tools/wine.py [PYTEST ARGUMENTS]
python tools/wine.py --run PROGRAM [ARGUMENTS]    such as sunbright, python or cmd
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".wine_cache"
PYTHON, WHEELS, INSTALLED = CACHE / "python", CACHE / "wheels", CACHE / "installed"
VERSION = "3.11"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_"))},
    "WINEPREFIX": str(CACHE / "prefix"),
    "WINEPATH": ";".join(windows_path(PYTHON / folder) for folder in ("", "Scripts", "Library/bin")),
    # Wine's own C library lacks a function that NumPy calls. Nothing needs its .NET or its browser.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
    "WINEDEBUG": "-all",
    "LC_ALL": "C.UTF-8",  # Wine spells file names by the locale.
}


def need(program: str, how: str) -> None:
    if not shutil.which(program):
        sys.exit(f"{program} is not on the PATH. {how}")


def step(what: str, *command: str | Path, env: dict[str, str] | None = None) -> None:
    print(f"{what}...", file=sys.stderr)
    # Wine's Python cannot start with a closed or file-backed stream, so each is a pipe.
    done = subprocess.run(command, input=b"", capture_output=True, env=env, check=False)
    if done.returncode:
        sys.exit(f"{(done.stdout + done.stderr).decode(errors='replace')}\n{what} failed.")


def requirements() -> list[str]:
    file = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = file["project"]
    # pip reads markers for the system that it runs on, so it would miss what only Windows needs.
    unseen = ["colorama", "editables"]
    return [
        *project["dependencies"],
        *project["optional-dependencies"]["test"],
        *file["build-system"]["requires"],
        *unseen,
    ]


def set_up() -> None:
    """Once, and again whenever the dependencies change."""
    wanted = requirements()
    if INSTALLED.exists() and INSTALLED.read_text().splitlines() == wanted:
        return
    if not (PYTHON / "python.exe").exists():
        need("micromamba", "It fetches Windows' Python from conda-forge.")
        create = ["micromamba", "create", "-y", "--platform", "win-64", "-c", "conda-forge", "-p", PYTHON]
        step("Fetching Windows' Python", *create, f"python={VERSION}")
    download = [sys.executable, "-m", "pip", "download", "-d", WHEELS, "--only-binary", ":all:"]
    step("Fetching wheels", *download, "--platform", "win_amd64", "--python-version", VERSION, *wanted)
    step("Setting Wine to Windows 10", "wine", "winecfg", "-v", "win10", env=ENVIRONMENT)
    step("Installing pip", "wine", "python", "-m", "ensurepip", env=ENVIRONMENT)
    install = ["wine", "python", "-m", "pip", "install", "--no-index", "-f", windows_path(WHEELS)]
    step("Installing Sunbright", *install, "-e", f"{windows_path(ROOT)}[test]", env=ENVIRONMENT)
    INSTALLED.write_text("\n".join(wanted))


def main(arguments: list[str]) -> None:
    need("wine", "On Debian: apt-get install wine wine64")
    set_up()
    if arguments[:1] == ["--run"]:
        command = arguments[1:]
    else:
        os.chdir(ROOT)
        command = ["python", "-m", "pytest", *arguments]
    os.execvpe("wine", ["wine", *command], ENVIRONMENT)


if __name__ == "__main__":
    main(sys.argv[1:])
